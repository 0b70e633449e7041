const N: usize = 8;

// `queens` holds each row's column.
fn solve(row: usize, queens: &mut Vec<usize>) -> u64 {
    if row == N {
        println!("{queens:?}");
        return 1;
    }
    let mut found = 0;
    for col in 0..N {
        if attacked(row, col, queens) {
            continue;
        }
        queens.push(col);
        found += solve(row + 1, queens);
        queens.pop();
    }
    found
}

fn attacked(row: usize, col: usize, queens: &[usize]) -> bool {
    let mut above = queens.iter().enumerate();
    above.any(|(r, &c)| c == col || c.abs_diff(col) == row - r)
}

fn main() {
    let found = solve(0, &mut Vec::new());
    println!("{found} solutions");
}
