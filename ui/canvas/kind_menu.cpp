#include "ui/canvas/kind_menu.h"

#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing.h"
#include "ui/style/theme.h"

#include <QMenu>

namespace netloom::ui {

Kind::Cloud leadingCloudOf(const Design &design)
{
    return operations::cloudsOf(design).value(0, Kind::Cloud::Azure);
}

void addKindsTo(QMenu &menu, Kind::Cloud cloud,
                const std::function<std::function<void()>(const Kind &)> &commandFor)
{
    QMenu *others = nullptr;
    for (const Kind *kind : kinds::all()) {
        const std::function<void()> command = commandFor(*kind);
        if (!command)
            continue;
        const bool isOther = kind->cloud != cloud && kind->cloud != Kind::Cloud::None;
        if (isOther && !others)
            others = new QMenu(nameOfCloud(kind->cloud), &menu);
        QAction *action = (isOther ? others : &menu)->addAction(kindIcon(*kind), kind->label, &menu, command);
        action->setProperty("aside", isOther); // The finder then lists it later.
    }
    if (others) {
        menu.addSeparator();
        menu.addMenu(others);
    }
}

} // namespace netloom::ui
