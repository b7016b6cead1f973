#include "core/kinds/keys.h"
#include "core/operations/starters.h"
#include "core/trace/tracer.h"
#include "tests/ui/window/review_driver.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/panels/problem_list.h"
#include "ui/trace/matrix_model.h"
#include "ui/trace/path_overlay.h"
#include "ui/trace/trace_panel.h"

#include <QSignalSpy>
#include <QUndoStack>

namespace netloom::ui {

class TracingTest : public QObject
{
    Q_OBJECT

    static const TracePath &pathIn(ReviewDriver &user)
    {
        return user.window().findChild<PathOverlay *>()->path();
    }
    static QString panelText(ReviewDriver &user) { return user.textIn(user.find<TracePanel>()); }

private slots:
    void findsEndsAndSaysWhichPartPasses()
    {
        ReviewDriver user;
        user.click("Trace");
        QVERIFY(panelText(user).contains("Choose two ends"));
        user.type("nod");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("Trace from"), "subnet/spoke/nodes");
        user.type("10.20.4");
        user.pick("subnet/spoke/data");
        user.fill(user.find("Ports to trace"), "5432");
        QCOMPARE(user.verdict(), "Blocked");
        QVERIFY(panelText(user).contains("This part passes: TCP 5432 from 10.20.0.0/25."));
        QVERIFY(pathIn(user).barrier);

        user.clickRow("Hops", "deny-all");
        QCOMPARE(user.editor().selection(), QList{user.id("securityRule/deny-all")});
        user.chooseInCombo("Part whose way is shown", "Reachable");
        QVERIFY(user.rowWith("Hops", "Rule db") >= 0);
        QVERIFY(user.rowWith("Hops", "The reply") > 0);
        QVERIFY(!pathIn(user).barrier);

        user.fill(user.find("Ports to trace"), "0");
        QVERIFY(panelText(user).contains("“0” is not a port"));
        user.press(Qt::Key_Escape);
        QCOMPARE(user.textOf("Trace to"), "");
        QVERIFY(pathIn(user).stations.isEmpty());
    }

    void takesItsEndsFromTheSelection()
    {
        ReviewDriver user;
        user.editor().setSelection({user.id("subnet/apps"), user.id("subnet/tools")});
        user.press(QKeySequence("Ctrl+T"));
        QCOMPARE(user.verdict(), "Reachable");
        user.click("Swap the ends");
        QCOMPARE(user.textOf("Trace from"), "subnet/hub/tools");

        user.clickCard("subnet/nodes");
        user.press(QKeySequence("Shift+F10"));
        user.pick("Trace to Here");
        QCOMPARE(user.verdict(), "Unknown");
        QVERIFY2(panelText(user).contains("firewall"), qPrintable(panelText(user)));
        QVERIFY(std::ranges::any_of(pathIn(user).legs, &TracePath::Leg::isReply));

        user.clickCard("subnet/data");
        user.press(QKeySequence("Ctrl+K"));
        user.type("from here");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("Trace from"), "subnet/spoke/data");

        user.press(QKeySequence("Ctrl+1"));
        user.press(Qt::Key_Escape);
        QVERIFY(!pathIn(user).legs.isEmpty());
        user.press(Qt::Key_Escape);
        QVERIFY(pathIn(user).legs.isEmpty());
    }

    void followsEditsRenamesAndDeletions()
    {
        ReviewDriver user;
        user.trace("apps", "subnet/data", "80");
        QCOMPARE(user.verdict(), "Blocked");
        user.set("securityRule/deny-all", keys::access, "Allow");
        QCOMPARE(user.verdict(), "Reachable");
        user.set("subnet/data", keys::name, "store");
        QCOMPARE(user.textOf("Trace to"), "subnet/spoke/store");
        user.editor().remove({user.id("subnet/store")});
        user.settle();
        QVERIFY(panelText(user).contains("There is no “subnet/spoke/store”"));
        QVERIFY(pathIn(user).stations.isEmpty());
        user.editor().undoStack()->undo();
        user.settle();
        QCOMPARE(user.verdict(), "Reachable");

        QSignalSpy traced(&user.find<TracePanel>(), &TracePanel::itineraryChanged);
        user.showTab("Problems");
        QVERIFY(pathIn(user).stations.isEmpty());
        traced.clear();
        user.set("securityRule/deny-all", keys::access, "Deny");
        QCOMPARE(traced.size(), 0);
        user.showTab("Trace");
        QCOMPARE(user.verdict(), "Blocked");
    }

    void saysWhetherANameResolves()
    {
        ReviewDriver user;
        user.editor().setDocument(
            *operations::Document::fromText(*operations::starterText("aks-private-bastion")));
        const Network network = user.editor().analysis().network;
        const QList<trace::End> ends = trace::possibleEnds(network);
        const trace::Question question{
            trace::End::of(*network.all<Subnet>().first()),
            *std::ranges::find(ends, trace::End::Type::ApiServer, &trace::End::type)};
        const std::optional<trace::Hop> name = trace::Tracer(network).trace(question).name;
        QVERIFY(name);
        user.showTab("Trace");
        user.find<TracePanel>().ask(question);
        QVERIFY(panelText(user).contains(name->message));
    }

    void thePortFollowsTheDestinationUntilOneIsTyped()
    {
        ReviewDriver user("netloom: 1\nawsEnvironments: [{name: env, location: eu-west-1, "
                          "clusters: [{name: usual}, {name: odd, apiServerPort: 8443}]}]\n");
        const auto portFor = [&](const QString &destination) {
            user.fill(user.find("Trace to"), destination);
            return user.textOf("Ports to trace");
        };
        user.press(QKeySequence("Ctrl+T"));
        QCOMPARE(portFor("apiServer/usual"), "6443");
        QCOMPARE(portFor("apiServer/odd"), "8443");
        QCOMPARE(portFor("internet"), "443");
        user.fill(user.find("Ports to trace"), "22");
        QCOMPARE(portFor("apiServer/usual"), "22");
        user.click("Clear the trace");
        QCOMPARE(portFor("apiServer/usual"), "6443");
    }

    void followsCardsThatCollapse()
    {
        ReviewDriver user;
        user.trace("nodes", "internet", "443");
        CanvasScene &scene = user.find<CanvasView>().bench().scene;
        QCOMPARE(pathIn(user).stations.at(1).card.id, user.id("subnet/edge"));
        scene.setCollapsed(user.id("resourceGroup/hub"), true);
        QCOMPARE(pathIn(user).stations.at(1).card.id, user.id("resourceGroup/hub"));
        QCOMPARE(pathIn(user).legs.size(), 2);
        user.find<CanvasView>().setZoom(0.2, {});
        QCOMPARE(pathIn(user).stations.at(0).card.id, user.id("vnet/spoke"));
    }

    void savesRenamesAndDeletesAnExpectation()
    {
        ReviewDriver user;
        user.trace("apps", "subnet/data", "22");
        user.click("Save as expectation");
        user.pick("Must &Never Reach");
        QCOMPARE(user.editor().undoStack()->count(), 1);
        QCOMPARE(user.valueOf("expectation/no-apps-to-data", keys::ports), "22");
        QVERIFY(panelText(user).contains("Expectation no-apps-to-data is met."));
        user.click("Clear the trace");

        user.showTab("Expectations");
        QTRY_COMPARE(user.cellsWith("Expectations", "no-apps").value(1), "Met");
        user.set("securityRule/deny-all", keys::access, "Allow");
        QTRY_COMPARE(user.cellsWith("Expectations", "no-apps").value(1), "Broken");
        user.clickRow("Expectations", "no-apps");
        user.press(Qt::Key_Return);
        QCOMPARE(user.verdict(), "Reachable");
        QCOMPARE(user.textOf("Ports to trace"), "22");

        user.editor().setSelection({});
        user.choose({"&Review", "E&xpectations"});
        user.press(Qt::Key_F2);
        user.type("ssh");
        QTRY_VERIFY(user.cellsWith("Expectations", "ssh").value(0) == "ssh");
        user.clickRow("Expectations", "ssh");
        user.press(Qt::Key_Delete);
        QTRY_VERIFY(user.textIn(user.find<ReportView>("Expectations")).contains("like a unit test"));
    }

    void aFindingLeadsToItsTrace()
    {
        ReviewDriver user(
            guardedDesign
            + "expectations:\n  - {name: db, from: subnet/apps, to: subnet/data, ports: [5432]}\n");
        user.press(QKeySequence("Ctrl+4"));
        user.press(Qt::Key_Home);
        QVERIFY(user.find<ProblemList>().currentIndex().data().toString().contains("must reach"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.verdict(), "Blocked");
        QVERIFY(panelText(user).contains("Expectation db is broken."));
        user.editor().remove({user.id("subnet/apps")});
        user.settle();
        QVERIFY(panelText(user).contains("cannot be checked"));
    }

    void theMatrixAnswersAndLeadsToATrace()
    {
        ReviewDriver user;
        user.press(QKeySequence("Ctrl+Shift+T"));
        auto &table = user.find<QTableView>("Which subnets reach which");
        const auto cell = [&table](int from, int to, int role = Qt::DisplayRole) {
            return table.model()->index(from, to).data(role).toString();
        };
        QTRY_COMPARE(cell(2, 4), "Some");
        QTRY_COMPARE(cell(3, 4), "None");
        QTRY_COMPARE(cell(3, 1), "All");
        QVERIFY(cell(3, 4, Qt::AccessibleTextRole)
                    .startsWith("From subnet/spoke/apps to subnet/spoke/data\nBlocked"));
        user.set("securityRule/db", keys::source, "10.20.0.0/16");
        QTRY_COMPARE(cell(3, 4), "TCP 5432");

        user.fill(user.find("Ports to trace"), "80");
        QTRY_COMPARE(cell(3, 4), "None");
        user.fill(user.find("Filter subnets"), "spoke");
        QCOMPARE(table.model()->rowCount(), 4);
        user.clickAt(*table.viewport(), table.visualRect(table.model()->index(1, 1)).center());
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("Trace from"), "subnet/spoke/apps");
        QCOMPARE(user.textOf("Ports to trace"), "80");
        QCOMPARE(user.verdict(), "Blocked");
    }

    void theMatrixTracesOnlyWhatIsInSight()
    {
        QByteArray design =
            "netloom: 1\nname: wide\nresourceGroups:\n  - name: g\n    location: westeurope\n    vnets:\n      - name: v\n        addresses: [10.0.0.0/16]\n        subnets:\n";
        for (int subnet = 0; subnet < 60; ++subnet)
            design += QString("          - {name: s%1, addresses: [10.0.%1.0/24]}\n").arg(subnet).toUtf8();
        ReviewDriver user(design);
        const auto *model = user.window().findChild<MatrixModel *>();
        QCOMPARE(model->rowCount(), 0);
        user.showTab("Matrix");
        QCOMPARE(model->rowCount(), 61);
        QTRY_VERIFY(model->tracedCount() > 0 && !model->isTracing());
        QVERIFY(model->tracedCount() < 200);
    }
};

NETLOOM_TEST(TracingTest)

} // namespace netloom::ui

#include "tracing_test.moc"
