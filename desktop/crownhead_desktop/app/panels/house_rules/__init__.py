"""Choosing house rules, and remembering them by name: for a new game and for a study alike."""

from crownhead_desktop.app.panels.house_rules.chooser import RulesChooser
from crownhead_desktop.app.panels.house_rules.panel import HouseRulesPanel
from crownhead_desktop.app.panels.house_rules.rule_sets import RuleSets

__all__ = ["HouseRulesPanel", "RuleSets", "RulesChooser"]
