# How long softkey compile takes, and how that grows with the program.

bench: bench-compile-time
.PHONY: bench-compile-time

$(BUILD)/bench/compile-time: $(call objects_of,bench/compile-time/measure.c)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

bench-compile-time: $(BUILD)/bench/compile-time all
	@$< $(BUILD)/softkey $(BUILD)/bench/compile-time.work
