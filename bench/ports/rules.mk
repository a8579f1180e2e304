# How long ports take to build.

PORTS_BENCH := $(BUILD)/bench/ports
PORTS_JAVA_BUILD := rm -rf $$SCRATCH/java; mkdir -p $$SCRATCH/java/plain; \
    ecj -nowarn -g:none -source 1.3 -target cldc1.1 -d $$SCRATCH/java/plain \
        bench/compiler/blocks/C.java; \
    proguard -injars $$SCRATCH/java/plain -outjars $$SCRATCH/java/small -dontwarn -microedition \
        -libraryjars $(BUILD)/bench/library -optimizationpasses 5 \
        -keep "public class C { public static void main(java.lang.String[]); }"

.PHONY: bench-ports
bench: bench-ports

bench-ports: all $(PORTS_BENCH)/measure $(BUILD)/bench/library
	@$(PORTS_BENCH)/measure $(BUILD)/softkey $(PORTS_BENCH)/scratch '$(PORTS_JAVA_BUILD)'

$(PORTS_BENCH)/measure: $(call objects_of,$(wildcard bench/ports/*.c)) $(BUILD)/libsoftkey.a
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@
