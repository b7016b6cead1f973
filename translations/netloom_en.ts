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
        <extracomment>%1 is a name or a list of names.</extracomment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) are waived.</source>
        <translation>
            <numerusform>%n more finding is waived.</numerusform>
            <numerusform>%n more findings are waived.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n network resource(s) that this cluster does not use alone. An apply creates the whole network.</source>
        <translation>
            <numerusform>Left out %n network resource that this cluster does not use alone. An apply creates the whole network.</numerusform>
            <numerusform>Left out %n network resources that this cluster does not use alone. An apply creates the whole network.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n imported object(s) that this cluster does not own alone.</source>
        <translation>
            <numerusform>Left out %n imported object that this cluster does not own alone.</numerusform>
            <numerusform>Left out %n imported objects that this cluster does not own alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s).</source>
        <translation>
            <numerusform>The design has %n error.</numerusform>
            <numerusform>The design has %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserved %n range(s).</source>
        <translation>
            <numerusform>Reserved %n range.</numerusform>
            <numerusform>Reserved %n ranges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n range(s) that the design already has.</source>
        <translation>
            <numerusform>Left out %n range that the design already has.</numerusform>
            <numerusform>Left out %n ranges that the design already has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s). This was a simulation: nothing in Azure has changed.</source>
        <translation>
            <numerusform>Destroyed %n resource. This was a simulation: nothing in Azure has changed.</numerusform>
            <numerusform>Destroyed %n resources. This was a simulation: nothing in Azure has changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Destroyed %n resource(s).</source>
        <translation>
            <numerusform>Destroyed %n resource.</numerusform>
            <numerusform>Destroyed %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s) of the rehearsal subscription, a simulation.</source>
        <translation>
            <numerusform>Drew %n resource of the rehearsal subscription, a simulation.</numerusform>
            <numerusform>Drew %n resources of the rehearsal subscription, a simulation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %n resource(s).</source>
        <translation>
            <numerusform>Drew %n resource.</numerusform>
            <numerusform>Drew %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would take %n value(s) from Azure.</source>
        <translation>
            <numerusform>Would take %n value from Azure.</numerusform>
            <numerusform>Would take %n values from Azure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n value(s) from Azure.</source>
        <translation>
            <numerusform>Took %n value from Azure.</numerusform>
            <numerusform>Took %n values from Azure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Azure has not finished after %n minute(s). It may still do so.</source>
        <translation>
            <numerusform>Azure has not finished after %n minute. It may still do so.</numerusform>
            <numerusform>Azure has not finished after %n minutes. It may still do so.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n second(s) left</source>
        <translation>
            <numerusform>about %n second left</numerusform>
            <numerusform>about %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>about %n minute left</numerusform>
            <numerusform>about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It should take about %n minute(s).</source>
        <translation>
            <numerusform>It should take about %n minute.</numerusform>
            <numerusform>It should take about %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n machine</numerusform>
            <numerusform>%n machines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subnet(s)</source>
        <translation>
            <numerusform>%n subnet</numerusform>
            <numerusform>%n subnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n network(s)</source>
        <translation>
            <numerusform>%n network</numerusform>
            <numerusform>%n networks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is linked to %n private DNS zone(s).</source>
        <translation>
            <numerusform>It is linked to %n private DNS zone.</numerusform>
            <numerusform>It is linked to %n private DNS zones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is too small for %n node(s). Take a /%2 or larger, such as %3.</source>
        <translation>
            <numerusform>%1 is too small for %n node. Take a /%2 or larger, such as %3.</numerusform>
            <numerusform>%1 is too small for %n nodes. Take a /%2 or larger, such as %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n resource(s)</source>
        <translation>
            <numerusform>Paste %n resource</numerusform>
            <numerusform>Paste %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of kinds that Netloom does not draw were left out.</source>
        <translation>
            <numerusform>%n object of a kind that Netloom does not draw was left out.</numerusform>
            <numerusform>%n objects of kinds that Netloom does not draw were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n resource(s)</source>
        <translation>
            <numerusform>Duplicate %n resource</numerusform>
            <numerusform>Duplicate %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n address(es) and range(s) moved along with “%1”.</source>
        <translation>
            <numerusform>%n address or range moved along with “%1”.</numerusform>
            <numerusform>%n addresses and ranges moved along with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more field(s)</source>
        <translation>
            <numerusform>%n more field</numerusform>
            <numerusform>%n more fields</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more left out. `netloom diff` lists all in its text and JSON forms.</source>
        <translation>
            <numerusform>%n more left out. `netloom diff` lists all in its text and JSON forms.</numerusform>
            <numerusform>%n more left out. `netloom diff` lists all in its text and JSON forms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This change brings %n new error(s).</source>
        <translation>
            <numerusform>This change brings %n new error.</numerusform>
            <numerusform>This change brings %n new errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) must be replaced.</source>
        <translation>
            <numerusform>%n resource must be replaced.</numerusform>
            <numerusform>%n resources must be replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>%n change cannot be undone.</numerusform>
            <numerusform>%n changes cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) may interrupt traffic or workloads.</source>
        <translation>
            <numerusform>%n change may interrupt traffic or workloads.</numerusform>
            <numerusform>%n changes may interrupt traffic or workloads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Netloom cannot judge the change to %n object(s).</source>
        <translation>
            <numerusform>Netloom cannot judge the change to %n object.</numerusform>
            <numerusform>Netloom cannot judge the change to %n objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To make room, the priority of %n other row(s) changed.</source>
        <translation>
            <numerusform>To make room, the priority of %n other row changed.</numerusform>
            <numerusform>To make room, the priorities of %n other rows changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n row(s)</source>
        <translation>
            <numerusform>Move %n row</numerusform>
            <numerusform>Move %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n row(s)</source>
        <translation>
            <numerusform>Duplicate %n row</numerusform>
            <numerusform>Duplicate %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n row(s)</source>
        <translation>
            <numerusform>Paste %n row</numerusform>
            <numerusform>Paste %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) got a number, as another row has the same.</source>
        <translation>
            <numerusform>%n name got a number, as another row has the same.</numerusform>
            <numerusform>%n names got a number, as other rows have the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change “%1” of %n resource(s)</source>
        <translation>
            <numerusform>Change “%1” of %n resource</numerusform>
            <numerusform>Change “%1” of %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) of single machines stay in the files: Cluster API makes them from their group.</source>
        <translation>
            <numerusform>%n object of a single machine stays in the files: Cluster API makes it from its group.</numerusform>
            <numerusform>%n objects of single machines stay in the files: Cluster API makes them from their group.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n built-in rule(s)</source>
        <translation>
            <numerusform>%n built-in rule</numerusform>
            <numerusform>%n built-in rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>or in %n other subnet(s)</source>
        <translation>
            <numerusform>or in %n other subnet</numerusform>
            <numerusform>or in %n other subnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 will refuse the change to %n resource(s).</source>
        <extracomment>%1 is CAPZ or CAPA.</extracomment>
        <translation>
            <numerusform>%1 will refuse the change to %n resource.</numerusform>
            <numerusform>%1 will refuse the change to %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The header lists %n prerequisite(s) that CAPA does not create.</source>
        <translation>
            <numerusform>The header lists %n prerequisite that CAPA does not create.</numerusform>
            <numerusform>The header lists %n prerequisites that CAPA does not create.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The design has %n error(s), so the export would fail in AWS.</source>
        <translation>
            <numerusform>The design has %n error, so the export would fail in AWS.</numerusform>
            <numerusform>The design has %n errors, so the export would fail in AWS.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Resumption</name>
    <message numerus="yes">
        <source>Waiting for Azure to finish what an earlier apply began on %1 and %n more.</source>
        <translation>
            <numerusform>Waiting for Azure to finish what an earlier apply began on %1 and %n more.</numerusform>
            <numerusform>Waiting for Azure to finish what an earlier apply began on %1 and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::deploy::Runner</name>
    <message numerus="yes">
        <source>Of %n step(s), %1 failed and %2 could not start.</source>
        <translation>
            <numerusform>Of %n step, %1 failed and %2 could not start.</numerusform>
            <numerusform>Of %n steps, %1 failed and %2 could not start.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyDialog</name>
    <message numerus="yes">
        <source>%1 of %n step(s), %2.</source>
        <translation>
            <numerusform>%1 of %n step, %2.</numerusform>
            <numerusform>%1 of %n steps, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ApplyScreens</name>
    <message numerus="yes">
        <source>%n change(s) cannot be undone.</source>
        <translation>
            <numerusform>%n change cannot be undone.</numerusform>
            <numerusform>%n changes cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will interrupt traffic or workloads.</source>
        <translation>
            <numerusform>%n change will interrupt traffic or workloads.</numerusform>
            <numerusform>%n changes will interrupt traffic or workloads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) will be billed by the hour.</source>
        <translation>
            <numerusform>%n resource will be billed by the hour.</numerusform>
            <numerusform>%n resources will be billed by the hour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) will write into someone else&apos;s resource.</source>
        <translation>
            <numerusform>%n change will write into someone else&apos;s resource.</numerusform>
            <numerusform>%n changes will write into someone else&apos;s resource.</numerusform>
        </translation>
    </message>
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
    <name>netloom::ui::DiscoverDialog</name>
    <message numerus="yes">
        <source>Imported %n resource(s)</source>
        <translation>
            <numerusform>Imported %n resource</numerusform>
            <numerusform>Imported %n resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::EffectiveView</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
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
    <name>netloom::ui::MarkLayer</name>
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
<context>
    <name>netloom::ui::MoveNetworkDialog</name>
    <message numerus="yes">
        <source>%n value(s) cannot follow. The list starts with why.</source>
        <translation>
            <numerusform>%n value cannot follow. The list starts with why.</numerusform>
            <numerusform>%n values cannot follow. The list starts with why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::ResourceList</name>
    <message numerus="yes">
        <source>And %n more, which the outline lists.</source>
        <translation>
            <numerusform>And %n more, which the outline lists.</numerusform>
            <numerusform>And %n more, which the outline lists.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::RowCommands</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n default rule(s) left out, as every group has them.</source>
        <translation>
            <numerusform>%n default rule left out, as every group has it.</numerusform>
            <numerusform>%n default rules left out, as every group has them.</numerusform>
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
</context>
<context>
    <name>netloom::ui::StarterPreview</name>
    <message numerus="yes">
        <source>room for %n node(s)</source>
        <translation>
            <numerusform>room for %n node</numerusform>
            <numerusform>room for %n nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>netloom::ui::VariablesPanel</name>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
</context>
</TS>
