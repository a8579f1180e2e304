# Classes by other tools, for the verifier to judge: ecj's with StackMaps, ecj's without, and
# those that ProGuard makes of the latter.

VERIFIER_JAVA := $(BUILD)/verifier-java
VERIFIER_ECJ := ecj -nowarn -g:none -source 1.3 -cp $(VERIFIER_JAVA)/stubs

test-verifier: TEST_NEEDS += $(VERIFIER_JAVA)/done
test-verifier: TEST_ENVIRONMENT += VERIFIER_JAVA=$(abspath $(VERIFIER_JAVA))

$(VERIFIER_JAVA)/done: $(shell find tests/verifier/java -name '*.java')
	@echo "  JAVA  $(@D)"
	@rm -rf $(@D) && mkdir -p $(@D)/stubs
	@$(VERIFIER_ECJ) -target 1.1 -d $(@D)/stubs tests/verifier/java/stubs
	@$(VERIFIER_ECJ) -target cldc1.1 -d $(@D)/ecj tests/verifier/java/game tests/verifier/java/extra
	@$(VERIFIER_ECJ) -target 1.1 -d $(@D)/plain tests/verifier/java/game
	@proguard -injars $(@D)/plain -outjars $(@D)/proguard -libraryjars $(@D)/stubs \
	    -dontwarn -dontnote -microedition -overloadaggressively -keep 'public class Game' \
	    -keepclassmembers 'class * { void run(); }' >/dev/null
	@javac -d $(@D) tests/verifier/java/Judge.java
	@touch $@
