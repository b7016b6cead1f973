#include "core/kinds/kinds.h"
#include "tests/ui/window/window_driver.h"
#include "ui/dialogs/plan_view.h"
#include "ui/panels/problem_list.h"

#include <QLabel>
#include <QLineEdit>

namespace netloom::ui {

class ScenarioTest : public QObject
{
    Q_OBJECT

private slots:
    void drawsMendsSavesExportsAndApplies()
    {
        WindowDriver user;

        user.drop(kinds::vnet());
        user.drop(kinds::subnet(), "vnet/vnet");
        user.fillField(keys::name, "nodes");
        user.drop(kinds::subnet(), "vnet/vnet");
        user.fillField(keys::name, "data");
        user.drop(kinds::routeTable(), "subnet/nodes");
        user.drop(kinds::bastion(), "vnet/vnet");
        QCOMPARE(user.editor().design().size(), 8);
        QVERIFY(!user.valueOf("subnet/nodes", keys::routeTable).isEmpty());
        QCOMPARE(user.valueOf("bastion/bastion", keys::subnet), "AzureBastionSubnet");
        QVERIFY(!user.editor().analysis().hasErrors());

        // An overlapping range shows at the field, in the list and in the status bar.
        const QString taken = user.valueOf("subnet/nodes", keys::addresses);
        user.clickCard("subnet/data");
        user.fillField(keys::addresses, taken);
        auto &problems = user.find<ProblemList>();
        const QModelIndex overlap = problems.model()->index(0, 0);
        QCOMPARE(user.rules().first(), "subnet-overlap");
        VERIFY_CONTAINS(overlap.data().toString(), taken);
        VERIFY_CONTAINS(WindowDriver::textIn(user.find(keys::addresses)), overlap.data().toString());
        QCOMPARE(user.find<QLineEdit>("Address range").property("severity"), "error");
        VERIFY_CONTAINS(user.find<QLabel>("counts").text(), "1 error");

        user.clickAt(*problems.viewport(), problems.fixRect(overlap).center());
        QVERIFY(!user.editor().analysis().hasErrors());
        const QString mended = user.valueOf("subnet/data", keys::addresses);
        QCOMPARE(user.find<QLineEdit>("Address range").text(), mended);

        user.press(QKeySequence::Undo);
        QCOMPARE(user.rules().first(), "subnet-overlap");
        user.click("Redo");
        QVERIFY(!user.editor().analysis().hasErrors());

        QCOMPARE(user.find<QLabel>("savedState").text(), "Modified");
        user.press(QKeySequence::Save);
        user.chooseFile(user.path());
        QTRY_COMPARE(user.find<QLabel>("savedState").text(), "Saved");
        user.click("New");
        QCOMPARE(user.editor().design().size(), 0);
        user.click("Open");
        user.chooseFile(user.path());
        QTRY_COMPARE(user.editor().design().size(), 8);
        QCOMPARE(user.valueOf("subnet/data", keys::addresses), mended);

        user.click("Export…");
        user.click("Save…");
        user.chooseFile(user.path("export.yaml"));
        QTRY_COMPARE(&user.front(), &user.window());
        const auto exported = operations::Document::open({user.path("export.yaml")});
        VERIFY_OK(exported);
        QCOMPARE(exported->design().size(), 8);
        VERIFY_CONTAINS(testing::contentOf(user.path("export.yaml")), "kind: BastionHost");

        user.click("Apply…");
        const auto &plan = user.find<PlanView>();
        QCOMPARE(plan.topLevelItemCount(), 8);
        VERIFY_CONTAINS(WindowDriver::textIn(user.front()), "simulation");
        user.click("Apply 8");
        user.find("Close");
        QCOMPARE(user.find<QLabel>("title").text(), "The rehearsal succeeded");
        for (int row = 0; row < plan.topLevelItemCount(); ++row)
            QCOMPARE(plan.topLevelItem(row)->text(PlanView::StateColumn), "Done");
        user.click("Close");

        user.click("Apply…");
        QTRY_COMPARE(user.find<QLabel>("title").text(), "Nothing to change");
    }
};

NETLOOM_TEST(ScenarioTest)

} // namespace netloom::ui

#include "scenario_test.moc"
