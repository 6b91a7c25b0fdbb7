// What the program has to say about a user's input.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace floodline {

enum class Severity { Note, Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    std::string file;     ///< empty when the input is not a file
    std::string place;    ///< for people: "line 12", "cell C7", "condition 'arrival', tank load of 'FO1'"
    std::string message;  ///< what is wrong, and the remedy
    std::string pointer;  ///< JSON pointer into the project, such as "/compartments/3/permeability"; may be empty

    /// "file: place: message", without the parts that are empty.
    std::string text() const;
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// Input that cannot be used, or a file that cannot be read or written. The command line exits with status 2.
class InputError : public std::runtime_error {
public:
    explicit InputError(Problems problems);
    InputError(std::string file, std::string place, std::string message);

    const Problems& problems() const { return m_problems; }

private:
    Problems m_problems;
};

}  // namespace floodline
