test-packer: $(BUILD)/host.jar
