package dev.dice.midlet.screen;

import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;

/** Something that fills the canvas and takes its keys. */
interface Screen {
    void paint(Painter painter);

    void press(Key key);
}
