"""A few seeds of each experiment. `report_phenomena.py` runs many, for the manual."""

from statistics import fmean

from gossip import phenomena


def figures(experiment, seeds=4):
    """Each measure's mean in the experiment and in its control."""
    arms = [[experiment(seed, control) for seed in range(seeds)] for control in (False, True)]
    return [
        [fmean(map(measure, runs)) for runs in arms] for measure in phenomena.MEASURES[experiment].values()
    ]


def test_a_rumour_crosses_a_tight_group_quickly_and_the_network_slowly():
    (house, mingled_house), (town, mingled_town) = figures(phenomena.clusters)
    assert house < mingled_house
    assert town > 2.5 * house
    assert town > 1.5 * mingled_town


def test_a_more_shocking_rumour_displaces_an_older_one():
    (talk, calm_talk), (reach, calm_reach) = figures(phenomena.displacement, 6)
    assert talk < 0.8 * calm_talk
    assert reach < calm_reach - 10


def test_a_reputation_arrives_before_its_owner_if_the_deed_is_worth_telling():
    ((theft, shove),) = figures(phenomena.reputation)
    assert theft < -6 < -2 < shove


def test_duelling_rumours_divide_two_quarters_along_their_boundary():
    (gap, mixed_gap), _ = figures(phenomena.polarisation, 8)
    assert gap > mixed_gap + 3


def test_someone_widely_known_stays_famous_after_the_cause_is_forgotten():
    ((famous, unknown),) = figures(phenomena.fame)
    assert famous > 2.5 * unknown


def test_the_powerful_are_talked_about_above_all_by_those_under_them():
    (staff, unmoved_staff), (outsiders, unmoved_outsiders) = figures(phenomena.power)
    assert staff > outsiders + 5
    assert staff > 2 * unmoved_staff
    assert outsiders > 1.5 * unmoved_outsiders
