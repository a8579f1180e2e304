test-devices: $(BUILD)/host.jar
