# `make soak` is the csmith test with more programs: SOAK_PROGRAMS of them, from seed SOAK_SEED on.

COMPILER_JAVA := $(BUILD)/compiler-java
SOAK_PROGRAMS ?= 2000
SOAK_SEED ?= 1001

test-compiler: TEST_NEEDS += $(COMPILER_JAVA)/Batch.class
test-compiler soak: TEST_ENVIRONMENT += COMPILER_JAVA=$(abspath $(COMPILER_JAVA))

$(COMPILER_JAVA)/Batch.class: $(wildcard tests/compiler/java/*.java)
	@echo "  JAVAC $(@D)"
	@javac -Xlint:all -Werror -d $(@D) $^

soak: $(BUILD)/tests/compiler $(COMPILER_JAVA)/Batch.class all
	@$(TEST_ENVIRONMENT) CSMITH_PROGRAMS=$(SOAK_PROGRAMS) CSMITH_SEED=$(SOAK_SEED) \
	    CK_RUN_SUITE=csmith_test CK_TIMEOUT_MULTIPLIER=100 $<
