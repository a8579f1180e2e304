# The MIDP host. A suite or a benchmark that runs JARs names $(BUILD)/host.jar as a prerequisite.

HOST_SOURCES := $(shell find tests/host/java -name '*.java')
HOST_LIBRARIES := /usr/share/java/asm.jar:/usr/share/java/asm-tree.jar

$(BUILD)/host.jar: $(HOST_SOURCES)
	@echo "  JAVAC $@"
	@rm -rf $(BUILD)/host
	@javac -Xlint:all,-path -Werror -XDstringConcat=inline -cp $(HOST_LIBRARIES) -d $(BUILD)/host $^
	@echo 'Class-Path: $(subst :, ,$(HOST_LIBRARIES))' >$(BUILD)/host.mf
	@jar -c -f $@ -m $(BUILD)/host.mf -e softkey.host.Host -C $(BUILD)/host .
