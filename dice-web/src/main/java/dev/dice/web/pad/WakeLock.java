package dev.dice.web.pad;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Keeps the screen awake, where the browser allows. */
final class WakeLock {
    private final JSObject state = listen();

    /**
     * Says whether the screen should stay awake. Saying so again is one more
     * try, as some browsers agree only during a tap.
     */
    void want(boolean wanted) {
        update(state, wanted);
    }

    /** A browser drops the lock whenever the page is out of view. */
    @JSBody(script = """
            var state = {};
            state.update = function () {
                var held = state.lock && !state.lock.released;
                if (held && !state.wanted) {
                    state.lock.release();
                    state.lock = null;
                } else if (state.wanted && !held && !state.asking
                        && !document.hidden && navigator.wakeLock) {
                    state.asking = true;
                    navigator.wakeLock.request('screen').then(function (lock) {
                        state.asking = false;
                        state.lock = lock;
                        if (!state.wanted) {
                            state.update();
                        }
                    }, function () { state.asking = false; });
                }
            };
            document.addEventListener('visibilitychange', state.update);
            return state;""")
    private static native JSObject listen();

    @JSBody(params = {"state", "wanted"},
            script = "state.wanted = wanted; state.update();")
    private static native void update(JSObject state, boolean wanted);
}
