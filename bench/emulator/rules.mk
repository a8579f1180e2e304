# How long the emulator keeps an author waiting, and how much faster than a phone it plays.

bench: bench-emulator
.PHONY: bench-emulator

bench-emulator: all
	@bench/emulator/speed.sh $(abspath $(BUILD)/softkey) games/hello games/panda games/dungeon
