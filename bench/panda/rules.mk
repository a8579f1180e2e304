# What a frame of games/panda costs, with the scroll buffer and without.

PANDA_BENCH := $(BUILD)/bench/panda
PANDA_HANDSET := nokia-6100
PANDA_WAYS := buffered direct parallax
PANDA_CONFIG_direct := \#define SKIN_BUFFERED 0
PANDA_CONFIG_parallax := \#define SKIN_PARALLAX 1

.PHONY: bench-panda $(PANDA_WAYS:%=bench-panda-%)
bench: bench-panda

$(PANDA_BENCH)/panda-frames: $(call objects_of,bench/panda/frames.c tests/support/host.c) \
                             $(BUILD)/libsoftkey.a
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

# A copy of the game, with a line added to its config.h.
$(PANDA_WAYS:%=bench-panda-%): bench-panda-%: all
	@rm -rf $(PANDA_BENCH)/$* && mkdir -p $(PANDA_BENCH) && cp -r games/panda $(PANDA_BENCH)/$*
	@echo '$(PANDA_CONFIG_$*)' >> $(PANDA_BENCH)/$*/config.h
	@$(BUILD)/softkey build $(PANDA_BENCH)/$* --handset $(PANDA_HANDSET) --quick > /dev/null

bench-panda: $(PANDA_BENCH)/panda-frames $(BUILD)/host.jar $(PANDA_WAYS:%=bench-panda-%)
	@$(TEST_ENVIRONMENT) $< $(PANDA_HANDSET) \
	    $(PANDA_WAYS:%=$(PANDA_BENCH)/%/dist/$(PANDA_HANDSET)/Panda-Isles.jar)
