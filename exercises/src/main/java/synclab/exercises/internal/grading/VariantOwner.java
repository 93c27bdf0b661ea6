package synclab.exercises.internal.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.internal.submissions.StudentNames;

/**
 * Whose variant a submission is graded on. Its files say which id they were made for, but a copy says the same as its
 * original. So that id counts only if nothing that is known from outside the files speaks against it.
 *
 * @param isOnTrust whether only the submission's own files say so
 * @param notes what a person should look at
 */
public record VariantOwner(String id, boolean isOnTrust, List<String> notes) {
    /** Returns an owner for each entrant, in their order. */
    static List<VariantOwner> of(List<Entrant> entrants) {
        List<List<String>> declared = entrants.stream()
                .map(entrant -> StudentIds.declaredIn(entrant.work()))
                .toList();
        Map<String, Set<Entrant>> byId = new HashMap<>();
        for (int index = 0; index < entrants.size(); index++) {
            Entrant entrant = entrants.get(index);
            Stream.concat(entrant.names().stream(), declared.get(index).stream())
                    .forEach(id -> byId.computeIfAbsent(id, unused -> new LinkedHashSet<>())
                            .add(entrant));
        }
        List<VariantOwner> owners = new ArrayList<>();
        for (int index = 0; index < entrants.size(); index++) {
            Entrant entrant = entrants.get(index);
            List<Entrant> rivals = declared.get(index).stream()
                    .limit(1)
                    .flatMap(claim -> byId.getOrDefault(claim, Set.of()).stream())
                    .filter(other -> !other.equals(entrant))
                    .toList();
            owners.add(of(entrant, declared.get(index), rivals));
        }
        return owners;
    }

    /** The {@code rivals} are the other entrants who have, or declare, the first id that this one declares. */
    private static VariantOwner of(Entrant entrant, List<String> declared, List<Entrant> rivals) {
        String known = entrant.names().get(0);
        if (declared.isEmpty()) {
            return new VariantOwner(
                    known, false, List.of("no file says which id it was made for, so it was graded as " + known));
        }
        Optional<String> own =
                declared.stream().filter(entrant.names()::contains).findFirst();
        if (own.isPresent()) {
            return new VariantOwner(own.get(), false, othersBesides(own.get(), declared));
        }
        String claim = declared.get(0);
        if (!entrant.ids().isEmpty()
                || rivals.stream().anyMatch(rival -> rival.names().contains(claim))) {
            return new VariantOwner(
                    known,
                    false,
                    List.of("its files were made for " + claim
                            + ", which is not this student's id, so it was graded as " + known));
        }
        List<String> notes = new ArrayList<>(othersBesides(claim, declared));
        if (!rivals.isEmpty()) {
            notes.add("says it is the work of " + claim + ", and so do files of "
                    + StudentNames.few(rivals.stream()
                            .map(rival -> rival.handIn().student())
                            .toList()));
        }
        return new VariantOwner(claim, true, notes);
    }

    private static List<String> othersBesides(String id, List<String> declared) {
        List<String> others =
                declared.stream().filter(other -> !other.equals(id)).toList();
        return others.isEmpty() ? List.of() : List.of("holds files that were made for " + StudentNames.few(others));
    }
}
