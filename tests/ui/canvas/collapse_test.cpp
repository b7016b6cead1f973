#include "core/kinds/kinds.h"
#include "tests/support/testing.h"
#include "tests/ui/canvas/canvas_driver.h"
#include "ui/canvas/canvas_scene.h"

#include <QUndoStack>

namespace netloom::ui {

class CollapseTest : public QObject
{
    Q_OBJECT

private slots:
    void forgetsTheFoldOfWhatIsUndone()
    {
        CanvasDriver user("every-kind.yaml");
        CanvasScene &scene = user.canvas.bench().scene;
        user.canvas.addResource(kinds::resourceGroup());
        const ResourceId undone = user.editor.selection().first();
        scene.setCollapsed(undone, true);
        user.editor.undoStack()->undo();
        scene.catchUp();

        user.canvas.addResource(kinds::resourceGroup());
        QCOMPARE(user.editor.selection(), {undone});
        QVERIFY(!scene.isCollapsed(undone));
    }

    void foldsWithoutTouchingTheDesign()
    {
        CanvasDriver user("every-kind.yaml");
        CanvasScene scene(user.editor, nullptr);
        const layout::Diagram &diagram = scene.diagram();
        const ResourceId vnet = user.id("vnet/spoke");
        const ResourceId group = user.id("resourceGroup/shop-prod");
        const ResourceId pool = user.id("pool/work");
        const QRect open = diagram.rectOf(vnet);
        const QPoint chevron = open.topLeft() + diagram.cardOf(vnet)->face.fold.center();
        QCOMPARE(scene.hitAt(chevron, 0).part, CanvasScene::Hit::Part::Fold);

        scene.setCollapsed(vnet, true);
        QCOMPARE(scene.hitAt(chevron, 0).part, CanvasScene::Hit::Part::Fold);
        QVERIFY(diagram.rectOf(vnet).height() < open.height() / 2);
        QCOMPARE(diagram.cardOf(pool)->id, vnet);
        scene.setCollapsed(group, true);
        QCOMPARE(diagram.cardOf(pool)->id, group);
        QCOMPARE(diagram.peerings.size(), 1);
        QVERIFY(diagram.peerings.first().from == group || diagram.peerings.first().to == group);
        user.editor.setSelection({pool});
        scene.setCollapsed(pool, true);
        QCOMPARE(scene.collapsed(), QSet({vnet, group}));

        scene.expandTo(pool);
        QCOMPARE(diagram.rectOf(vnet), open);
        QCOMPARE(user.undoSteps(), 0);

        scene.setCollapsed(group, true);
        user.editor.setDocument(user.editor.document());
        QVERIFY(scene.collapsed().isEmpty());
    }
};

NETLOOM_TEST(CollapseTest)

} // namespace netloom::ui

#include "collapse_test.moc"
