# `make panda-replays` searches for the replay of each level whose map or rules have changed.

PANDA_SEARCH := $(BUILD)/panda-search
PANDA_MAPS := $(wildcard games/panda/assets/maps/level*.tmx)

$(PANDA_SEARCH): $(call objects_of,$(wildcard tests/panda/search/*.c)) $(BUILD)/libsoftkey.a
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

games/panda/replays/level%.replay: games/panda/assets/maps/level%.tmx $(PANDA_SEARCH)
	$(PANDA_SEARCH) $< $* > $@.new && mv $@.new $@ || { rm $@.new; false; }

.PRECIOUS: games/panda/replays/level%.replay
.PHONY: panda-replays
panda-replays: $(PANDA_MAPS:games/panda/assets/maps/%.tmx=games/panda/replays/%.replay)

test-panda: $(BUILD)/host.jar $(PANDA_SEARCH)
$(BUILD)/tests/panda: $(call objects_of,tests/panda/search/rules.c)
