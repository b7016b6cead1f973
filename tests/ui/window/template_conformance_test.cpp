#include "tests/ui/window/window_driver.h"
#include "ui/canvas/canvas_view.h"
#include "ui/panels/problem_list.h"
#include "ui/panels/problem_model.h"
#include "ui/window/opener.h"

namespace netloom::ui {

class TemplateConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void showsATemplateAndItsProblemsWithNoVariableSet()
    {
        const QString name = "cluster-template-aks-aso-route-table.yaml";
        WindowDriver user;
        user.window().opener().open({testing::referencePath("corpus/capz/" + name)});
        user.settle();
        const auto &canvas = user.find<CanvasView>();
        const QRect subnet = canvas.viewportRectOf(user.id("subnet/${CLUSTER_NAME}-nodes"));
        QVERIFY(canvas.viewport()->rect().contains(subnet));

        const QAbstractItemModel &problems = *user.find<ProblemList>().model();
        const auto placeOf = [&](const QString &rule) {
            return problems.index(int(user.rules().indexOf(rule)), 0)
                .data(ProblemModel::PlaceRole)
                .toString()
                .section(", ", -1);
        };
        QCOMPARE(placeOf("aks-service-cidr-overlap"), "line 34");
        QCOMPARE(placeOf("route-table-unused"), "line 79");
    }
};

NETLOOM_TEST(TemplateConformanceTest)

} // namespace netloom::ui

#include "template_conformance_test.moc"
