extern __shared__ float twice[];
