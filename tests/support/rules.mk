# Tests include the phone's headers, whose annotations only clang knows.
$(BUILD)/objects/tests/%.o: WARNINGS += -Wno-attributes
