package dev.dice.web.build;

import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** The plug-in by which TeaVM writes a smaller script. */
public final class SmallScript implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new LibraryTables());
        host.add(new RecordTexts());
        host.getExtension(TeaVMJavaScriptHost.class)
                .add(new FieldNames.Installer());
    }
}
