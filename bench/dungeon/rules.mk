.PHONY: bench-dungeon
bench: bench-dungeon

$(BUILD)/bench/dungeon: $(call objects_of,bench/dungeon/redraw.c tests/support/host.c) \
                        $(BUILD)/libsoftkey.a
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

bench-dungeon: $(BUILD)/bench/dungeon $(BUILD)/host.jar all
	@$(TEST_ENVIRONMENT) $<
