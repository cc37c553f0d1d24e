// scale_v2.ptx is this file after `nvcc -ptx -lineinfo -arch=sm_80 scale_v2.cu`, with its folder
// taken out of `.file`.
extern "C" __global__ void scale(const float4 *in, float4 *out, float factor, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        float4 v = in[i];
        out[i] = make_float4(fabsf(v.x) * factor, v.y * factor, v.z * factor, v.w * factor);
    }
}

__global__ void damp(float *x) { x[threadIdx.x] *= 0.9; }
