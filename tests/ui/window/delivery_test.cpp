#include "core/kinds/keys.h"
#include "core/operations/exporting.h"
#include "core/operations/starters.h"
#include "core/rehearsal/server.h"
#include "tests/support/samples.h"
#include "tests/ui/window/window_driver.h"
#include "ui/dialogs/apply_dialog.h"
#include "ui/dialogs/plan_view.h"
#include "ui/dialogs/target_picker.h"
#include "ui/dialogs/variable_form.h"
#include "ui/panels/problem_list.h"
#include "ui/widgets/yaml_view.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>

namespace netloom::ui {

class DeliveryTest : public QObject
{
    Q_OBJECT

private slots:
    void exportsErrorsOnlyWhenTold()
    {
        WindowDriver user(broken());
        user.click("Export…");
        QTRY_VERIFY(user.find<YamlView>().toPlainText().contains("10.20.1.0/24"));
        QVERIFY(!user.find<QPushButton>("Copy").isEnabled());
        user.click("Export anyway");
        user.click("Copy");
        QCOMPARE(QApplication::clipboard()->text(), user.find<YamlView>().toPlainText());
    }

    void saysWhyATargetDoesNotFit()
    {
        WindowDriver user(shopDesign);
        const auto refusal = operations::exportDesign(user.editor().analysis(), {.target = "aks-aso"});
        QVERIFY(!refusal);
        user.click("Export…");
        user.chooseInCombo("Target", "(aks-aso)");
        QTRY_VERIFY(WindowDriver::textIn(user.front()).contains(refusal.error().message));
        QVERIFY(!user.find<QPushButton>("Save…").isEnabled());
    }

    void pointsFromApplyToTheExportOnAws()
    {
        WindowDriver user(*operations::starterText("aws-peered-workers"));
        QVERIFY(user.find<QPushButton>("Export…").property("primary").toBool());
        QVERIFY(!user.window().findChild<TargetPicker *>()->isVisible());
        user.choose({"&Azure", "&Apply…"});
        QVERIFY(!user.window().findChild<ApplyDialog *>());
        VERIFY_CONTAINS(WindowDriver::textIn(user.window()), "CAPA does the provisioning");
        user.click("Export to CAPA…");
        QTRY_VERIFY(user.find<YamlView>().toPlainText().contains("securityGroupOverrides:"));
    }

    void theErrorsOfOneCloudDoNotHoldUpTheOthersExport()
    {
        const QByteArray aws = sample("two-vpcs.yaml");
        WindowDriver user(broken() + aws.mid(aws.indexOf("awsEnvironments:")));
        QVERIFY(user.find<QPushButton>("Apply…").isEnabled());
        user.click("Export…");
        user.chooseInCombo("Target", "(capa)");
        QTRY_VERIFY(user.find<QPushButton>("Copy").isEnabled());
        QVERIFY(!WindowDriver::textIn(user.front()).contains("The first is"));
        user.chooseInCombo("Target", "(aso)");
        VERIFY_CONTAINS(WindowDriver::textIn(user.front()), "The first is");
        QVERIFY(!user.find<QPushButton>("Copy").isEnabled());
    }

    void refusesToApplyErrors()
    {
        WindowDriver user(broken());
        user.showTab("YAML");
        user.click("Apply…");
        QCOMPARE(titleIn(user), "Fix the errors first");
        user.click("Show Problems");
        QVERIFY(user.window().findChild<ProblemList *>()->isVisible());
    }

    void asksOnlyForTheVariablesThatAreNeeded()
    {
        WindowDriver user(
            QByteArray(shopDesign)
                .replace("location: westeurope", "location: ${REGION}\n    namespace: ${SPACE}"));
        user.click("Apply…");
        user.find<QLineEdit>("REGION");
        QCOMPARE(user.find<VariableForm>().findChildren<QLineEdit *>().size(), 1);
        user.type("westeurope");
        user.press(Qt::Key_Return);
        user.find<PlanView>();
        user.press(Qt::Key_Return);
        QCOMPARE(titleIn(user), "Review the plan");
        QVERIFY(!user.editor().isModified());
    }

    void takesDriftIntoTheDesign()
    {
        WindowDriver user(shopDesign);
        rehearse(user);
        const Design applied = user.editor().design();
        user.editor().perform({}, edits::set(user.id("subnet/nodes"), keys::defaultOutboundAccess, "false"));
        user.click("Apply…");
        user.click("Take into Design");
        QCOMPARE(user.editor().design(), applied);
    }

    void importsFromAzure()
    {
        WindowDriver user(shopDesign);
        rehearse(user);
        QMenuBar &bar = *user.window().menuBar();
        user.clickAt(bar, bar.actionGeometry(bar.actions().first()).center());
        user.pick("&Import from Azure…");
        auto &groups = user.find<QListWidget>("Resource groups");
        QTRY_VERIFY(groups.count() > 0);
        QVERIFY(!user.find<QPushButton>("Import").isEnabled());
        groups.setFocus();
        groups.setCurrentRow(0);
        user.press(Qt::Key_Space);
        user.click("Import");
        QTRY_VERIFY(!user.editor().document().hasFiles());
        user.settle();
        QCOMPARE(user.valueOf("subnet/nodes", keys::existing), "true");
        QVERIFY(user.editor().isModified());
    }

    void showsUpdatesAndDeletionsFieldByField()
    {
        WindowDriver user(shopDesign);
        rehearse(user);
        user.select("subnet/data");
        user.fillField(keys::addresses, "10.20.8.0/24");
        user.select("route/out");
        user.press(Qt::Key_Delete);
        user.click("Apply…");
        const auto &plan = user.find<PlanView>();
        QCOMPARE(plan.topLevelItem(0)->child(0)->text(0), "addresses: [10.20.4.0/24] -> [10.20.8.0/24]");
        QCOMPARE(plan.topLevelItem(1)->text(PlanView::StateColumn), "Delete");
        VERIFY_CONTAINS(titleIn(user), "deletes");
    }

    void offersToAdoptWhatAnotherDesignMade()
    {
        WindowDriver user(shopDesign);
        rehearse(user);
        user.press(QKeySequence("Ctrl+Shift+S"));
        user.chooseFile(user.path("copy.yaml"));
        user.click("Apply…");
        user.click("Plan to Adopt");
        QCOMPARE(user.find<PlanView>().topLevelItem(0)->text(PlanView::StateColumn), "Update");
    }

    void namesASubscription()
    {
        WindowDriver user;
        QVERIFY(user.find<TargetPicker>().target().isRehearsal);
        user.clickAt(user.find("Where to apply"), {8, 8});
        user.pick("Subscription and Deployment…");
        user.click("Cancel");
        QCOMPARE(user.find<TargetPicker>().currentText(), "Rehearsal subscription");

        user.clickAt(user.find("Where to apply"), {8, 8});
        user.pick("Subscription and Deployment…");
        user.fill(user.find("Subscription id"), "a/b");
        QVERIFY(!user.find<QPushButton>("Use").isEnabled());
        user.fill(user.find("Subscription id"), "1234");
        user.chooseInCombo("Cloud", "China");
        user.click("Use");
        const deploy::Target target = user.find<TargetPicker>().target();
        QVERIFY(!target.isRehearsal);
        QCOMPARE(target.subscription, "1234");
        QCOMPARE(target.cloud.endpoint, arm::Cloud::named("china")->endpoint);
    }

    void wantsASaveAndThenShowsAzuresFailure()
    {
        const auto refuseVnets = [](const rehearsal::Request &request) {
            return request.url.path().endsWith("/spoke")
                       ? QJsonObject{{"code", "NoRoom"}, {"message", "It is full."}}
                       : QJsonObject();
        };
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Instant, .operationFault = refuseVnets});
        VERIFY_OK(azure.listen());
        WindowDriver user(shopDesign);
        user.fill(user.find("Design name"), "x");
        deploy::Deployment deployment;
        ApplyDialog dialog(user.editor(), deployment, targetAt(azure), &user.window());
        connect(&dialog, &ApplyDialog::saveRequested, this, [&] { VERIFY_OK(user.editor().save()); });
        dialog.open();

        QCOMPARE(titleIn(user), "Save the design first");
        user.click("Save");
        user.click("Apply 6");
        user.find("Plan Again");
        QCOMPARE(titleIn(user), "The apply failed");
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("Details").toPlainText(), "It is full.");
        QCOMPARE(stateOf(user, "vnet/spoke"), "Failed");
        QCOMPARE(stateOf(user, "subnet/spoke/data"), "Skipped");
        QCOMPARE(stateOf(user, "routeTable/egress"), "Done");
    }

    void escapeStopsAnApplyAndStaysToSaySo()
    {
        // On a clock that stands still, no operation ever ends.
        rehearsal::Server azure({}, {.pace = rehearsal::Pace::Recorded, .now = [] { return qint64{1}; }});
        VERIFY_OK(azure.listen());
        WindowDriver user(shopDesign);
        deploy::Deployment deployment;
        ApplyDialog dialog(user.editor(), deployment, targetAt(azure), &user.window());
        dialog.open();
        user.click("Apply 6");
        QTRY_COMPARE(stateOf(user, "routeTable/egress"), "In progress…");
        user.press(Qt::Key_Escape);
        QTRY_COMPARE(titleIn(user), "Stopped");
        QCOMPARE(stateOf(user, "routeTable/egress"), "May still finish");
        QCOMPARE(stateOf(user, "subnet/spoke/data"), "Not started");
    }

private:
    static QByteArray broken() { return QByteArray(shopDesign).replace("10.20.4.0/24", "10.20.1.0/24"); }
    static QString titleIn(WindowDriver &user) { return user.find<QLabel>("title").text(); }

    static QString stateOf(WindowDriver &user, const QString &label)
    {
        return user.find<PlanView>().findItems(label, Qt::MatchExactly).first()->text(PlanView::StateColumn);
    }

    static deploy::Target targetAt(const rehearsal::Server &server)
    {
        return {.cloud = arm::Cloud{server.url()}, .subscription = "1234"};
    }

    static void rehearse(WindowDriver &user)
    {
        user.click("Apply…");
        user.click("Apply 6");
        user.click("Close");
    }
};

NETLOOM_TEST(DeliveryTest)

} // namespace netloom::ui

#include "delivery_test.moc"
