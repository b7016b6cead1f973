#include "tests/support/testing.h"

#include <QApplication>

int main(int argc, char **argv)
{
    // Real windows would take the developer's focus, and depend on the desktop.
    qputenv("QT_QPA_PLATFORM",
            qgetenv("NETLOOM_TEST_PLATFORM").isEmpty() ? "offscreen" : qgetenv("NETLOOM_TEST_PLATFORM"));
    const QApplication application(argc, argv);
    return netloom::testing::runTests(QApplication::arguments());
}
