"""Plants single mistakes in whole modules, and compares `ptxkit.check` with ptxas."""
