test-dungeon: $(BUILD)/host.jar

# Records the winning replay again, after a change of the rules or the levels.
.PHONY: dungeon-replay
dungeon-replay: $(BUILD)/tests/dungeon
	@DUNGEON_RECORD=1 CK_RUN_CASE=the_replay_is_the_players_game $(TEST_ENVIRONMENT) $<
