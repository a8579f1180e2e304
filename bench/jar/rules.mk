# The JARs of the two games against the usual way to pack them, and against other packers.

JAR_BENCH_GAMES ?= games/panda games/dungeon

bench: bench-jar

.PHONY: bench-jar
bench-jar: $(BUILD)/bench/jar $(BUILD)/bench/library
	@$< $(abspath $(BUILD)/bench/library) $(JAR_BENCH_GAMES)

# The handsets' classes, for ProGuard. It refuses today's class version, so they claim an older one.
$(BUILD)/bench/library: $(BUILD)/host.jar
	@rm -rf $@ && mkdir -p $@
	@jimage extract --include 'regex:/java.base/java/(lang|io|util)/[^/]*' --dir $@ \
	    "$$(dirname "$$(readlink -f "$$(command -v jimage)")")/../lib/modules"
	@mv $@/java.base/java $@ && unzip -q $< 'javax/*' 'com/*' -d $@
	@find $@ -name '*.class' -exec env LC_ALL=C \
	    sed -i '1s/^\(\xca\xfe\xba\xbe\x00\x00\x00\)./\1\x34/' {} +

$(BUILD)/bench/jar: $(call objects_of,$(wildcard bench/jar/*.c)) $(TOOL_OBJECTS)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@
