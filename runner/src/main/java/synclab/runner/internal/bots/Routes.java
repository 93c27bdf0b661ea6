package synclab.runner.internal.bots;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;

/**
 * Finds the way to a coin. A route has at most three straight legs: to a row or a column, along it, and on to the coin.
 * That is enough to get round a player, and costs the same on a grid of any size.
 */
final class Routes {
    private final Rules rules;
    private final Position from;
    private final List<Position> blockers;

    /** A player who already overlaps {@code from} is left out, since that can only be a stale picture of it. */
    Routes(Rules rules, Position from, List<Position> blockers) {
        this.rules = rules;
        this.from = from;
        this.blockers = blockers.stream()
                .filter(blocker -> blocker.distanceTo(from) >= Position.CELL)
                .toList();
    }

    /** How far it is from one place to another with no diagonal moves. */
    static int walk(Position one, Position other) {
        return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
    }

    /** The nearest that whole moves can come to a place. */
    Position nearest(Position place) {
        return rules.insideWalls(
                from.x() + wholeMoves(place.x() - from.x()), from.y() + wholeMoves(place.y() - from.y()));
    }

    /**
     * The first move of the shortest clear route, keeping to {@code heading} if that is as short. If every route is
     * blocked it takes the one that gets furthest, because a coin is picked up before its centre is reached.
     */
    Input firstMove(Position coin, Input heading) {
        return routesTo(nearest(coin)).stream()
                .min(Comparator.comparingInt(this::shortfall)
                        .thenComparingInt(Route::length)
                        .thenComparing(route -> route.firstMove() != heading))
                .orElseThrow()
                .firstMove();
    }

    private List<Route> routesTo(Position goal) {
        List<Route> routes = new ArrayList<>(List.of(alongRow(from.y(), goal), alongColumn(from.x(), goal)));
        if (routes.stream().allMatch(route -> shortfall(route) > 0)) {
            // Half a move more than a cell, so that rounding to whole moves cannot bring the lane too close.
            int berth = Position.CELL + (rules.speed() - 1) / 2;
            for (Position blocker : blockers) {
                for (int side : new int[] {-berth, berth}) {
                    Position lane = nearest(new Position(blocker.x() + side, blocker.y() + side));
                    routes.add(alongRow(lane.y(), goal));
                    routes.add(alongColumn(lane.x(), goal));
                }
            }
        }
        return routes;
    }

    private Route alongRow(int y, Position goal) {
        return new Route(List.of(from, new Position(from.x(), y), new Position(goal.x(), y), goal));
    }

    private Route alongColumn(int x, Position goal) {
        return new Route(List.of(from, new Position(x, from.y()), new Position(x, goal.y()), goal));
    }

    /** How far from its goal the route is stopped by a player; 0 if it is clear. */
    private int shortfall(Route route) {
        List<Position> corners = route.corners();
        for (int leg = 1; leg < corners.size(); leg++) {
            Position start = corners.get(leg - 1);
            Position end = corners.get(leg);
            int free = walk(start, end);
            for (Position blocker : blockers) {
                free = Math.min(free, freeLength(start, end, blocker));
            }
            if (free < walk(start, end)) {
                Position stop = rules.ahead(start, direction(start, end), free);
                return Math.max(1, walk(stop, corners.get(corners.size() - 1)));
            }
        }
        return 0;
    }

    /** How much of a straight leg can be walked before it comes within a cell of the blocker. */
    private static int freeLength(Position start, Position end, Position blocker) {
        Position closest = new Position(clamp(blocker.x(), start.x(), end.x()), clamp(blocker.y(), start.y(), end.y()));
        if (closest.distanceTo(blocker) >= Position.CELL) {
            return walk(start, end);
        }
        int ahead = start.y() == end.y() ? blocker.x() - start.x() : blocker.y() - start.y();
        return Math.max(0, Math.abs(ahead) - Position.CELL);
    }

    private static int clamp(int value, int oneEnd, int otherEnd) {
        return Math.max(Math.min(oneEnd, otherEnd), Math.min(value, Math.max(oneEnd, otherEnd)));
    }

    private long wholeMoves(int distance) {
        int speed = Math.max(1, rules.speed());
        return (long) Integer.signum(distance) * ((Math.abs(distance) + (speed - 1) / 2) / speed) * speed;
    }

    private static Input direction(Position start, Position end) {
        if (start.x() != end.x()) {
            return end.x() > start.x() ? Input.RIGHT : Input.LEFT;
        }
        return end.y() > start.y() ? Input.DOWN : Input.UP;
    }

    private record Route(List<Position> corners) {
        int length() {
            int length = 0;
            for (int leg = 1; leg < corners.size(); leg++) {
                length += walk(corners.get(leg - 1), corners.get(leg));
            }
            return length;
        }

        Input firstMove() {
            Position start = corners.get(0);
            return corners.stream()
                    .filter(corner -> !corner.equals(start))
                    .findFirst()
                    .map(corner -> direction(start, corner))
                    .orElse(Input.STAY);
        }
    }
}
