package org.earthshade.submission;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.earthshade.analysis.Analysis;
import org.earthshade.analysis.Analysis.Periodogram;
import org.earthshade.lightcurve.LightCurve;
import org.earthshade.lightcurve.LightCurve.Segment;

/// The arrays behind a report's plots, and how they are stored: a format number, the segments, then each array as
/// its length in bytes and its big-endian values.
record Series(LightCurve curve, double[] cleanedFlux, Periodogram periodogram) {
    private static final int FORMAT = 1;

    static Series of(Analysis analysis) {
        return new Series(analysis.curve(), analysis.cleanedFlux(), analysis.periodogram());
    }

    int bytes() {
        return 3 * Double.BYTES * curve.size() + (Double.BYTES + Float.BYTES) * periodogram.snr().length;
    }

    void write(OutputStream stream) throws IOException {
        var out = new DataOutputStream(stream);
        out.writeInt(FORMAT);
        out.writeInt(curve.segments().size());
        for (Segment segment : curve.segments()) {
            out.writeInt(segment.from());
            out.writeInt(segment.to());
            out.writeDouble(segment.cadenceDays());
        }
        for (double[] values : List.of(curve.timeDays(), curve.flux(), cleanedFlux, periodogram.periodDays())) {
            ByteBuffer block = ByteBuffer.allocate(Double.BYTES * values.length);
            block.asDoubleBuffer().put(values);
            write(out, block);
        }
        ByteBuffer block = ByteBuffer.allocate(Float.BYTES * periodogram.snr().length);
        block.asFloatBuffer().put(periodogram.snr());
        write(out, block);
    }

    static Series read(InputStream stream) throws IOException {
        var in = new DataInputStream(stream);
        Stored.requireReadable(in.readInt(), FORMAT);
        List<Segment> segments = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            segments.add(new Segment(in.readInt(), in.readInt(), in.readDouble()));
        }
        var curve = new LightCurve(doubles(in), doubles(in), segments);
        return new Series(curve, doubles(in), new Periodogram(doubles(in), floats(in)));
    }

    private static void write(DataOutputStream out, ByteBuffer block) throws IOException {
        out.writeInt(block.capacity());
        out.write(block.array());
    }

    private static ByteBuffer block(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private static double[] doubles(DataInputStream in) throws IOException {
        ByteBuffer block = block(in);
        double[] values = new double[block.capacity() / Double.BYTES];
        block.asDoubleBuffer().get(values);
        return values;
    }

    private static float[] floats(DataInputStream in) throws IOException {
        ByteBuffer block = block(in);
        float[] values = new float[block.capacity() / Float.BYTES];
        block.asFloatBuffer().get(values);
        return values;
    }
}
