#pragma once

#include "core/base/error.h"

#include <QMessageBox>

#include <functional>

/// Small dialogs. Each returns at once, deletes itself, and calls back only if the user goes ahead.
namespace netloom::ui::prompts {

struct Answer
{
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> act;
};

/// The modal dialog that stands in front of the window, or else the window.
QWidget *frontOf(QWidget *window);

/// Offers the answers and Cancel. An answer that accepts is the default.
void ask(QWidget *parent, const QString &question, const QString &detail, const QList<Answer> &answers);

void inform(QWidget *parent, const QString &headline, const QString &detail);

/// Shows the file, line and cause under `headline`.
void showError(QWidget *parent, const QString &headline, const Error &error);

void showAbout(QWidget *parent);

} // namespace netloom::ui::prompts
