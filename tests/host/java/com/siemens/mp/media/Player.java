package com.siemens.mp.media;

public interface Player {
    void realize();

    void prefetch();

    void start();

    void stop();

    void close();

    void setLoopCount(int count);

    long setMediaTime(long microseconds);

    Control getControl(String name);
}
