<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Netloom</name>
    <message numerus="yes">
        <source>%n node(s) plus %1 surge</source>
        <translation>
            <numerusform>%n node plus %1 surge</numerusform>
            <numerusform>%n nodes plus %1 surge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n private endpoint(s)</source>
        <translation>
            <numerusform>%n private endpoint</numerusform>
            <numerusform>%n private endpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rehearsed %n change(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>Rehearsed %n change. This was a simulation: nothing in Azure has changed.</numerusform>
            <numerusform>Rehearsed %n changes. This was a simulation: nothing in Azure has changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>Applied %n change.</numerusform>
            <numerusform>Applied %n changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so nothing was planned.</source>
        <translation>
            <numerusform>The design has %n error, so nothing was planned.</numerusform>
            <numerusform>The design has %n errors, so nothing was planned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would make %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>Would make %n fix, leaving %1.</numerusform>
            <numerusform>Would make %n fixes, leaving %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), leaving %1.</source>
        <translation>
            <numerusform>Made %n fix, leaving %1.</numerusform>
            <numerusform>Made %n fixes, leaving %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more fix(es) would renumber, reroute or replace something. Add --all or --rule ID for that.</source>
        <translation>
            <numerusform>%n more fix would renumber, reroute or replace something. Add --all or --rule ID for that.</numerusform>
            <numerusform>%n more fixes would renumber, reroute or replace something. Add --all or --rule ID for that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n resource(s).</source>
        <translation>
            <numerusform>Imported %n resource.</numerusform>
            <numerusform>Imported %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n other object(s) that Netloom does not model.</source>
        <translation>
            <numerusform>Kept %n other object that Netloom does not model.</numerusform>
            <numerusform>Kept %n other objects that Netloom does not model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n resource(s).</source>
        <translation>
            <numerusform>%1 in %n resource.</numerusform>
            <numerusform>%1 in %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Azure has not finished after %n hour(s). It may still do so.</source>
        <translation>
            <numerusform>Azure has not finished after %n hour. It may still do so.</numerusform>
            <numerusform>Azure has not finished after %n hours. It may still do so.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network resource(s) of the design are not this cluster&apos;s alone, and are left out. Apply the design and export with an existing network instead.</source>
        <translation>
            <numerusform>%n network resource of the design is not this cluster&apos;s alone, and is left out. Apply the design and export with an existing network instead.</numerusform>
            <numerusform>%n network resources of the design are not this cluster&apos;s alone, and are left out. Apply the design and export with an existing network instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>%n rule</numerusform>
            <numerusform>%n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n IP(s)</source>
        <translation>
            <numerusform>%n IP</numerusform>
            <numerusform>%n IPs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resource(s)</source>
        <translation>
            <numerusform>Delete %n resource</numerusform>
            <numerusform>Delete %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in Azure.</source>
        <translation>
            <numerusform>The design has %n error, so the export would fail in Azure.</numerusform>
            <numerusform>The design has %n errors, so the export would fail in Azure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Split into %n rule(s)</source>
        <translation>
            <numerusform>Split into %n rule</numerusform>
            <numerusform>Split into %n rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyDialog</name>
    <message numerus="yes">
        <source>The design has %n error(s), so it cannot be applied.</source>
        <translation>
            <numerusform>The design has %n error, so it cannot be applied.</numerusform>
            <numerusform>The design has %n errors, so it cannot be applied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %n Change(s)</source>
        <translation>
            <numerusform>Apply %n Change</numerusform>
            <numerusform>Apply %n Changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) made.</source>
        <translation>
            <numerusform>%n change made.</numerusform>
            <numerusform>%n changes made.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::CanvasScene</name>
    <message numerus="yes">
        <source>The problem list has %n more.</source>
        <translation>
            <numerusform>The problem list has %n more.</numerusform>
            <numerusform>The problem list has %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ExportDialog</name>
    <message numerus="yes">
        <source>The design has %n error(s). The first is: %1</source>
        <translation>
            <numerusform>The design has %n error. The first is: %1</numerusform>
            <numerusform>The design has %n errors. The first is: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::SelectionPage</name>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
</TS>
