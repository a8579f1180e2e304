package com.acme;

public class Torch {
    public static void light() {}
}
