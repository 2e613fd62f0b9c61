package org.earthshade.lightcurve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.earthshade.lightcurve.LightCurve.Segment;

/// Joins the pieces of all of a star's files, counting each moment once.
final class Stitcher {
    /// Where files overlap the finer cadence wins, down to this: 20-second data show no more of a transit than
    /// two-minute data do, and cost six times as much to search.
    private static final double FINE_ENOUGH_SECONDS = 120;

    /// Fewer samples say nothing of their own noise, so such scraps share a segment with the scraps beside them.
    private static final int FEWEST_IN_A_SEGMENT = 30;

    private record Piece(FileCurve file, Samples samples, double cadenceDays) {
        long cadenceSeconds() {
            return Math.round(cadenceDays * TimeUnit.SECONDS.perDay());
        }
    }

    /// Samples `from` to `to` of a piece, among which no other piece may put any.
    private record Claim(Piece piece, int from, int to) {
        double start() {
            return piece.samples.timeDays()[from];
        }

        double end() {
            return piece.samples.timeDays()[to - 1];
        }
    }

    record Stitched(Samples samples, List<Segment> segments) {}

    private final NavigableMap<Double, Claim> claims = new TreeMap<>();

    private Stitcher() {}

    static Stitched stitch(List<FileCurve> files) {
        Stitcher stitcher = new Stitcher();
        files.stream()
                .flatMap(file -> file.pieces().stream().map(piece -> new Piece(file, piece, piece.cadenceDays())))
                .sorted(Comparator.comparingDouble(
                                (Piece piece) -> Math.max(piece.cadenceSeconds(), FINE_ENOUGH_SECONDS))
                        .thenComparingLong(piece -> -piece.cadenceSeconds())
                        .thenComparing(piece -> !piece.file.crowding().corrected())
                        .thenComparingInt(piece -> -piece.samples.size())
                        .thenComparing(piece -> piece.file.file()))
                .forEach(stitcher::claim);
        return stitcher.joined();
    }

    private void claim(Piece piece) {
        double[] time = piece.samples.timeDays();
        // Files of one sector stamp its exposures slightly differently.
        double margin = Math.min(piece.cadenceDays, 0.02) / 2;
        int[] edges = Pieces.runEdges(piece.samples);
        List<Claim> won = new ArrayList<>();
        int kept = 0;
        for (int run = 1; run < edges.length; run++) {
            int at = edges[run - 1];
            while (at < edges[run]) {
                Map.Entry<Double, Claim> earlier = claims.floorEntry(time[at] + margin);
                if (earlier != null && time[at] - margin <= earlier.getValue().end()) {
                    at++;
                    continue;
                }
                Double next = claims.higherKey(time[at]);
                int from = at++;
                while (at < edges[run] && (next == null || time[at] + margin < next)) at++;
                won.add(new Claim(piece, from, at));
                kept += at - from;
            }
        }
        won.forEach(claim -> claims.put(claim.start(), claim));
        piece.file.ledger().count("covered by another file", time.length - kept);
    }

    private Stitched joined() {
        List<Claim> inOrder = List.copyOf(claims.values());
        List<Samples> parts = new ArrayList<>();
        List<Samples> scraps = new ArrayList<>();
        for (int first = 0, last = 0; first < inOrder.size(); first = ++last) {
            Claim claim = inOrder.get(first);
            while (last + 1 < inOrder.size()
                    && inOrder.get(last + 1).piece == claim.piece
                    && inOrder.get(last + 1).from == inOrder.get(last).to) {
                last++;
            }
            Samples part = claim.piece.samples.slice(claim.from, inOrder.get(last).to);
            if (part.size() < FEWEST_IN_A_SEGMENT) {
                scraps.add(part);
                continue;
            }
            flush(scraps, parts);
            parts.add(part);
        }
        flush(scraps, parts);
        Samples all = Samples.join(parts);
        List<Segment> segments = new ArrayList<>();
        int from = 0;
        for (Samples part : parts) {
            // A few stray samples have no cadence to speak of.
            Samples timed = part.size() < FEWEST_IN_A_SEGMENT / 3 ? all : part;
            segments.add(new Segment(from, from + part.size(), timed.cadenceDays()));
            from += part.size();
        }
        return new Stitched(all, segments);
    }

    private static void flush(List<Samples> scraps, List<Samples> parts) {
        if (!scraps.isEmpty()) parts.add(Samples.join(scraps));
        scraps.clear();
    }
}
