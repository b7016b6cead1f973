#pragma once

#include "core/operations/document.h"
#include "core/operations/starters.h"

#include <QObject>

#include <functional>

class QWidget;

namespace netloom::ui {

class MainWindow;
class WindowSet;

/// Every way to another document: new, from a starter, chosen, dropped on the window, or from Azure.
///
/// Among several windows the document gets one of its own. In a lone window it replaces the one there.
class Opener : public QObject
{
    Q_OBJECT

public:
    /// `window` owns this object. `windows` is null for a lone one.
    Opener(MainWindow &window, WindowSet *windows);

    void startNew();
    /// Asks the starter's questions first.
    void startFrom(const operations::Starter &starter);
    void chooseFiles();
    void chooseFolder();
    /// Raises the window that has them, or opens them, or shows why they cannot be read.
    void open(const QStringList &paths);
    void importFromAzure();

    /// A page that offers these ways.
    QWidget *createWelcomePage();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void present(const Result<operations::Document> &document);
    void withVacantWindow(const std::function<void(MainWindow &)> &use);

    MainWindow &m_window;
    WindowSet *m_windows;
};

} // namespace netloom::ui
