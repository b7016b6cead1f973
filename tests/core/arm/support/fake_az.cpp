// Stands in for the Azure CLI. It prints FAKE_AZ_OUTPUT with "ARGS" replaced by its arguments, or fails as
// the real one does when no one has signed in.

#include <cstdlib>
#include <iostream>
#include <string>

int main(int argc, char **argv)
{
    const char *given = std::getenv("FAKE_AZ_OUTPUT");
    if (!given) {
        std::cerr << "ERROR: Please run 'az login' to setup account.\n";
        return EXIT_FAILURE;
    }
    std::string arguments;
    for (int i = 1; i < argc; ++i)
        arguments += std::string(i > 1 ? " " : "") + argv[i];
    std::string output = given;
    if (const std::size_t position = output.find("ARGS"); position != std::string::npos)
        output.replace(position, 4, arguments);
    std::cout << output;
    return EXIT_SUCCESS;
}
