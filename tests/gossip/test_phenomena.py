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


def test_a_reputation_arrives_before_its_owner():
    ((liking, without_pedlar),) = figures(phenomena.reputation)
    assert liking < -6
    assert without_pedlar == 0


def test_duelling_rumours_polarise_opinion():
    (gap, agreed_gap), (spread, agreed_spread) = figures(phenomena.polarisation)
    assert gap > 5 > 1 > abs(agreed_gap)
    assert spread > 5 > 2 > agreed_spread


def test_someone_widely_known_stays_famous_after_the_cause_is_forgotten():
    ((famous, unknown),) = figures(phenomena.fame)
    assert famous > 2.5 * unknown


def test_the_powerful_are_talked_about_above_all_by_those_under_them():
    measures = figures(phenomena.power)
    (staff, _), (outsiders, _), _ = measures
    assert staff > outsiders + 5
    assert all(powerful > 2 * peer for powerful, peer in measures)
