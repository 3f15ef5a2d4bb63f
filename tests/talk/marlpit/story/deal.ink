// The rest of the story knows the roles by these names.
=== function deal() ===
~ culprit = Dealt("culprit")
~ scapegoat = Dealt("scapegoat")
~ witness = Dealt("witness")
~ herring = Dealt("herring")
~ weapon = Dealt("weapon")
~ murder = "killing"
