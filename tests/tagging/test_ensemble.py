from wardnote.span_tagging.documents import Document, Span
from wardnote.span_tagging.official_score import ScoredNote, Scorer
from wardnote.span_tagging.training.ensemble import count_votes, elect, select_ensemble
from wardnote.span_tagging.training.error_analysis import analyse_errors

TEXT = " ".join(f"w{number:02}" for number in range(40))


def words(*numbers, category=1):
    return [Span(4 * number, 4 * number + 3, category) for number in numbers]


def test_votes_go_to_the_normalised_text_wherever_it_stands():
    note = ScoredNote(Document("note", "(Start aspirin.) Later: start aspirin"))
    ballots = count_votes([note], [[[Span(0, 16, 5)]], [[Span(26, 35, 5)]], [[Span(1, 14, 3)]]])
    assert elect(ballots, 2) == [[Span(1, 14, 5), Span(24, 37, 5)]]
    assert elect(ballots, 3) == [[]]
    assert elect(ballots, 3, {3: 1}) == [[Span(1, 14, 3)]]


def test_a_member_votes_once_for_a_text_that_it_found_twice():
    note = ScoredNote(Document("note", "gout, gout"))
    assert elect(count_votes([note], [[[Span(0, 4, 3), Span(6, 10, 3)]], [[]]]), 2) == [[]]


def test_selection_takes_a_weak_member_that_differs_over_a_strong_twin():
    scorer = Scorer([Document("note", TEXT, words(*range(6)))])
    candidates = {"best": [words(0, 1, 2, 3)], "twin": [words(0, 1, 2)], "weak": [words(4, 5)], "noise": [words(9)]}
    ensemble = select_ensemble(scorer, candidates)
    assert (ensemble.members, ensemble.threshold) == (["best", "weak"], 1)


def test_patience_finds_a_majority_that_no_pair_has():
    scorer = Scorer([Document("note", TEXT, words(*range(9)))])
    # Each misses a third and invents its own spans, so that any union and any intersection is no better than one alone.
    candidates = {
        "a": [words(3, 4, 5, 6, 7, 8, 10, 11, 12, 13)],
        "b": [words(0, 1, 2, 6, 7, 8, 14, 15, 16, 17, *range(22, 28))],
        "c": [words(0, 1, 2, 3, 4, 5, 18, 19, 20, 21, *range(28, 34))],
    }
    assert select_ensemble(scorer, candidates).members == ["a"]
    ensemble = select_ensemble(scorer, candidates, patience=1)
    assert (len(ensemble.members), ensemble.threshold) == (3, 2)


def test_each_category_gets_its_own_threshold():
    gold = words(0, 1, 2, 3) + words(4, category=2)
    candidates = {"a": [words(0, 1) + words(4, 5, category=2)], "b": [words(2, 3) + words(4, 6, category=2)]}
    ensemble = select_ensemble(Scorer([Document("note", TEXT, gold)]), candidates)
    assert (ensemble.threshold, ensemble.category_thresholds) == (1, {2: 2})


def test_checkpoints_and_ensembles_answer_to_the_worst_group():
    notes = [Document(str(n), TEXT, words(0, 1), ["small" if n == 0 else "large"]) for n in range(5)]
    candidates = {"unfair": [[], *[words(0, 1)] * 4], "even": [words(0, 1, 8, 9)] * 5}
    assert select_ensemble(Scorer(notes), candidates).members[0] == "even"


def test_error_analysis():
    text = "She was given aspirin today. CT showed a bleed. Stop\nall fluids. Gout."
    gold = [Span(0, 21, 5), Span(29, 46, 7), Span(48, 63, 5), Span(65, 69, 3)]
    predicted = [Span(8, 21, 5), Span(29, 46, 3)]
    errors = analyse_errors([ScoredNote(Document("note", text, gold))], [predicted], [[predicted], [[gold[3]]]])
    assert errors.false_negatives == 4
    assert errors.missed_by_every_member == {"all": 3, "4-10 words": 2, "1-3 words": 1, "across lines": 1}
    assert (errors.confusions, errors.wrong_boundary, errors.wrong_length) == (
        {"7 as 3": 1},
        {"start": 1},
        {"shorter": 1},
    )


def test_selection_goes_on_to_the_least_size_asked_for():
    scorer = Scorer([Document("note", TEXT, words(*range(6)))])
    candidates = {"whole": [words(*range(6))], "most": [words(*range(5))], "half": [words(0, 1, 2)], "none": [words(9)]}
    assert select_ensemble(scorer, candidates).members == ["whole"]
    ensemble = select_ensemble(scorer, candidates, at_least=3)
    assert (ensemble.members, ensemble.threshold) == (["whole", "most", "half"], 1)
