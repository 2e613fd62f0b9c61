package org.earthshade.training;

import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/// Moves numbers in and out of PyTorch. Make tensors inside a `PointerScope`, one for each step, or they pile up.
public final class Torch {
    static {
        // One thread makes a seeded run repeat exactly. OpenBLAS has threads of its own, which spin between products.
        torch.set_num_threads(1);
        openblas_nolapack.blas_set_num_threads(1);
    }

    private Torch() {}

    public static Tensor tensor(float[] values, long... shape) {
        Tensor tensor = torch.empty(values.length);
        tensor.data_ptr_float().put(values);
        return tensor.reshape(shape);
    }

    /// The values in row-major order.
    public static float[] floats(Tensor tensor) {
        Tensor dense = tensor.detach().contiguous();
        float[] values = new float[(int) dense.numel()];
        FloatPointer data = dense.data_ptr_float();
        data.get(values);
        return values;
    }
}
