#include "core/kinds/kinds.h"
#include "tests/support/samples.h"
#include "tests/ui/window/window_driver.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/palette.h"
#include "ui/inspector/field_row.h"
#include "ui/panels/outline.h"
#include "ui/panels/outline_model.h"
#include "ui/panels/problem_list.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/yaml_view.h"
#include "ui/window/opener.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QUndoStack>

#include <algorithm>

namespace netloom::ui {

class AwsCanvasTest : public QObject
{
    Q_OBJECT

    const QString m_batch = "awsMachineGroup/batch";

    static void drag(WindowDriver &user, const QString &dragged, const QString &target)
    {
        auto &canvas = *user.window().findChild<CanvasView *>();
        canvas.zoomToFit();
        const auto gripOf = [&](const QString &selector) {
            const QRect card = canvas.viewportRectOf(user.id(selector));
            return QPoint(card.center().x(), card.top() + 4);
        };
        const QPoint from = gripOf(dragged);
        const QPoint to = gripOf(target);
        QTest::mousePress(canvas.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(canvas.viewport(), (from + to) / 2);
        QTest::mouseMove(canvas.viewport(), to);
        QTest::mouseRelease(canvas.viewport(), Qt::LeftButton, {}, to);
        user.settle();
    }

    static QString problemsOf(WindowDriver &user)
    {
        QStringList problems;
        for (const rules::Finding &finding : user.editor().analysis().findings) {
            if (finding.severity != rules::Severity::Note)
                problems << finding.rule + ": " + finding.message;
        }
        return problems.join('\n');
    }

    /// Clicks the fix of the first problem, as long as there is an error or a warning.
    static void fixAll(WindowDriver &user)
    {
        constexpr int mostFixes = 6;
        auto &problems = user.find<ProblemList>();
        for (int fixes = 0; fixes < mostFixes && !problemsOf(user).isEmpty(); ++fixes) {
            problems.scrollToTop();
            user.clickAt(*problems.viewport(), problems.fixRect(problems.model()->index(0, 0)).center());
        }
    }

private slots:
    void theOutlineFoldsWhatCapaAddsInEachDocument()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        user.showTab("Outline");
        auto &outline = user.find<Outline>();
        const auto foldedCount = [&] {
            return std::ranges::count_if(
                user.editor().analysis().network.elements(), [&](const Element *element) {
                    const QModelIndex index =
                        static_cast<OutlineModel *>(outline.model())->indexOf(element->id);
                    return outline.model()->hasChildren(index) && !outline.isExpanded(index);
                });
        };
        const auto folded = foldedCount();
        QVERIFY(folded > 0);
        user.window().opener().open({user.path()});
        user.settle();
        QCOMPARE(foldedCount(), folded);
    }

    void whatIsLeftForLaterIsFoundFixedAndExported()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        drag(user, m_batch, "awsSubnet/jobs");
        user.click("Later");
        QCOMPARE(user.valueOf(m_batch, "subnet"), "jobs");
        VERIFY_CONTAINS(problemsOf(user), "aws-override-missing");
        VERIFY_CONTAINS(problemsOf(user), "aws-no-path");

        fixAll(user);
        QCOMPARE(problemsOf(user), QString());
        QCOMPARE(user.valueOf("awsRoute/jobs/to-home", "peering"), "to-away");

        user.click("Export…");
        QTRY_VERIFY(user.find<YamlView>().toPlainText().contains("kind: AWSCluster"));
        user.click("Copy");
        const Design exported = sourceOf(QApplication::clipboard()->text().toUtf8())->design();
        const QList<const Resource *> resources = exported.resources();
        QCOMPARE(std::ranges::count_if(resources,
                                       [](const Resource *resource) {
                                           return resource->values.contains(keys::nodeOverride)
                                                  && resource->values.contains(keys::lbOverride)
                                                  && resource->values.contains(keys::subnet);
                                       }),
                 1);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "additionalNodeIngressRules");
    }

    void aDropInAnotherVpcIsSetUpInOneStep()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        const Design before = user.editor().design();
        drag(user, m_batch, "awsSubnet/jobs");
        VERIFY_CONTAINS(WindowDriver::textIn(user.front()), "“batch” needs security groups in “away”");
        user.chooseInCombo("Override for lb", "by its id");
        user.fill(user.find<QLineEdit>("Override for lb: id"), "lb");
        user.click("Set Up");
        VERIFY_CONTAINS(user.find<Notice>().message(), "needs an id");
        user.fill(user.find<QLineEdit>("Override for lb: id"), "sg-0123456789abcdef0");
        user.click("Set Up");

        QCOMPARE(user.valueOf(m_batch, "nodeOverride"), "away-node");
        QCOMPARE(user.valueOf(m_batch, "lbOverride"), "sg-0123456789abcdef0");
        QCOMPARE(user.valueOf(m_batch, "additionalSecurityGroups"), QString());
        QCOMPARE(user.valueOf("vpcPeering/to-away", "remote"), "away");
        QCOMPARE(problemsOf(user), QString());
        QCOMPARE(user.editor().undoStack()->count(), 1);

        drag(user, m_batch, "vpc/home");
        QCOMPARE(user.valueOf(m_batch, "nodeOverride"), QString());
        user.editor().undoStack()->setIndex(0);
        QVERIFY(user.editor().design() == before);
    }

    void pickingOrTypingItsSubnetMovesItToo()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        user.select(m_batch);
        VERIFY_CONTAINS(WindowDriver::textIn(user.window()), "SECURITY GROUP OVERRIDES");
        QVERIFY(!user.window().findChild<FieldRow *>("eksOverride"));
        user.find<QLineEdit>("Subnet").setFocus();
        user.press(Qt::Key_Down);
        user.pick("jobs");
        user.click("Set Up");
        QCOMPARE(user.valueOf(m_batch, "subnet"), "jobs");
        QCOMPARE(problemsOf(user), QString());
        QCOMPARE(user.editor().undoStack()->count(), 1);

        user.fillField(keys::subnet, {});
        user.press(Qt::Key_Tab);
        QCOMPARE(user.valueOf(m_batch, "nodeOverride"), QString());
        user.fillField(keys::subnet, "jobs");
        user.press(Qt::Key_Return);
        user.click("Set Up");
        QCOMPARE(user.valueOf(m_batch, "nodeOverride"), "away-node");
        QCOMPARE(user.editor().undoStack()->count(), 3);
    }

    void aPasteInAnotherVpcIsAMoveToo()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        const auto copyInto = [&](const QString &copied, const QString &place) {
            user.editor().setSelection({user.id(copied)});
            user.find<CanvasView>().setFocus();
            user.press(QKeySequence::Copy);
            user.editor().setSelection({user.id(place)});
            user.press(QKeySequence::Paste);
        };
        copyInto(m_batch, "awsSubnet/jobs");
        user.click("Set Up");
        QCOMPARE(user.valueOf("awsMachineGroup/batch-2", "nodeOverride"), "away-node");
        copyInto("awsMachineGroup/batch-2", "vpc/home");
        QCOMPARE(user.valueOf("awsMachineGroup/batch-3", "nodeOverride"), QString());
        QCOMPARE(problemsOf(user), QString());
        QCOMPARE(user.editor().undoStack()->count(), 2);
    }

    void theFinderPrefersTheDesignsCloud()
    {
        WindowDriver user(sample("two-vpcs.yaml"));
        user.editor().setSelection({user.id("vpc/away")});
        user.press(QKeySequence("Ctrl+K"));
        user.type("add security group");
        user.press(Qt::Key_Return);
        QCOMPARE(user.editor().design()[user.editor().selection().value(0)].kind, &kinds::awsSecurityGroup());
    }

    void anEmptyCanvasBecomesAClusterWithRemoteWorkers()
    {
        WindowDriver user("netloom: 1\nname: new\n");
        QVERIFY(user.find<Palette>().viewportRectOf(kinds::vpc()).isNull());
        user.showTab("AWS");
        user.drop(kinds::vpc());
        user.drop(kinds::awsCluster(), "vpc/vpc");
        user.drop(kinds::vpc(), "awsEnvironment/aws");
        for (int count = 0; count < 2; ++count)
            user.drop(kinds::awsSubnet(), "vpc/vpc-2");
        user.drop(kinds::awsMachineGroup(), "awsSubnet/vpc-2-private-a");
        user.click("Set Up");
        QCOMPARE(user.valueOf("awsMachineGroup/workers-2", "nodeOverride"), "vpc-2-node");
        VERIFY_CONTAINS(WindowDriver::textIn(user.find<ProblemList>()), "a template for clusterctl");
        QCOMPARE(problemsOf(user), QString());
    }
};

NETLOOM_TEST(AwsCanvasTest)

} // namespace netloom::ui

#include "aws_canvas_test.moc"
