#pragma once

#include "core/deploy/plan.h"
#include "core/operations/checking.h"
#include "ui/dialogs/apply_view.h"

#include <QCoreApplication>

#include <chrono>

namespace netloom::ui {

/// What the apply dialog says at each turn.
class ApplyScreens
{
    Q_DECLARE_TR_FUNCTIONS(netloom::ui::ApplyScreens)

public:
    using Screen = ApplyView::Screen;

    static Screen errors(const operations::Analysis &analysis);
    static Screen unsaved();
    static Screen planning();
    static Screen refusal(const Error &error);
    static Screen variables();
    static Screen adoption(const QStringList &names, const Error &error, bool isRehearsal);
    static Screen stale();

    static Screen nothingToDo(const deploy::Plan &plan);
    static Screen blocked(const deploy::Plan &plan);
    /// A destroy needs `name` typed.
    static Screen review(const deploy::Plan &plan, std::chrono::milliseconds duration, const QString &name);
    /// Adds to any of those three that the plan replaces one that the user had agreed to.
    static Screen outdated(Screen screen);

    static Screen applying(const deploy::Plan &plan);
    static Screen success(const deploy::Plan &plan);
    static Screen failure(const deploy::Plan &plan, const Error &error, bool wasStopped);
};

} // namespace netloom::ui
