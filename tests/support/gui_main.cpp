#include "tests/support/testing.h"

#include <QApplication>

int main(int argc, char **argv)
{
    // Real windows would take the developer's focus, and depend on the desktop.
    qputenv("QT_QPA_PLATFORM",
            qgetenv("NETLOOM_TEST_PLATFORM").isEmpty() ? "offscreen" : qgetenv("NETLOOM_TEST_PLATFORM"));
#ifdef Q_OS_WIN
    // There the offscreen platform does not ask the system for its fonts.
    qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
#endif
    const QApplication application(argc, argv);
    return netloom::testing::runTests(QApplication::arguments());
}
