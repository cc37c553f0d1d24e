// scale.ptx is this file after `nvcc -ptx -arch=sm_80 scale.cu`.
extern "C" __global__ void scale(const float4 *in, float4 *out, float factor, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        float4 v = in[i];
        out[i] = make_float4(v.x * factor, v.y * factor, v.z * factor, v.w * factor);
    }
}
