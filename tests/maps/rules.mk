test-maps: $(BUILD)/host.jar
