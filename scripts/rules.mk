# clang-format and clang-tidy on all C. FILES='a.c b.h' narrows either target to those files.

FILES ?= $(sort $(patsubst ./%,%,$(shell find . -name '*.[ch]' -not -path './build/*' \
                                               -not -path '*/.*')))

lint: $(patsubst %,$(BUILD)/lint/%.ok,$(filter %.c,$(FILES)))
	@clang-format-19 --dry-run --Werror $(strip $(FILES))

format:
	@clang-format-19 -i $(strip $(FILES))

$(BUILD)/lint/%.ok: % .clang-tidy | $(BUILD)/softkey
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@scripts/tidy.sh $(BUILD) $< $(PREPROCESSOR)
	@touch $@
