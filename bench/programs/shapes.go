package programs

import "fmt"

const llm = "example.com/m/llm"

// single starts a program of one file.
func single(m module) func(string, ...any) { return m.file("main.go", "main", "os/exec", llm) }

// bothWays calls f0 with untrusted data, and with a constant.
func bothWays(line func(string, ...any)) {
	line("func main() {")
	line("exec.Command(f0(llm.Ask())).Run()" + mark)
	line(`exec.Command(f0("ls")).Run()`)
	line("}")
}

// chain passes a value down n calls, and back.
func chain(m module, n int) {
	line := single(m)
	bothWays(line)
	for i := range n {
		line(`func f%d(s string) string { return f%d(s + "x") }`, i, i+1)
	}
	line("func f%d(s string) string { return s }", n)
}

// cycle has n functions that call each other in a ring.
func cycle(m module, n int) {
	line := single(m)
	bothWays(line)
	for i := range n {
		line("func f%d(s string) string {\nif len(s) > %[1]d { return s }\nreturn f%d(s + \"x\")\n}", i, (i+1)%n)
	}
}

// diamonds has 2^n paths, each of which takes another way through a tree.
func diamonds(m module, n int) {
	line := single(m)
	line("type node struct { left, right *node; text, name string }")
	line("func main() {")
	line(`root := &node{text: llm.Ask(), name: "ls"}`)
	line("root.left, root.right = root, root")
	line("end := f0(root)")
	line("exec.Command(end.text).Run()" + mark)
	line("exec.Command(end.name).Run()")
	line("}")
	for i := range n {
		line("func f%d(n *node) *node {\nif len(n.name) > %[1]d { return left%[1]d(n) }\nreturn right%[1]d(n)\n}", i)
		line("func left%d(n *node) *node { return f%d(n.left) }", i, i+1)
		line("func right%d(n *node) *node { return f%d(n.right) }", i, i+1)
	}
	line("func f%d(n *node) *node { return n }", n)
}

// tools has n packages behind one interface. Every other one runs its input.
func tools(m module, n int) {
	agent := m.file("agent/agent.go", "agent", llm)
	agent("type Tool interface{ Run(input string) error }")
	agent("func Loop(tools []Tool) {\nfor _, t := range tools { t.Run(llm.Ask()) }\n}")
	imports := []string{"example.com/m/agent"}
	for i := range n {
		name := fmt.Sprint("tool", i)
		imports = append(imports, "example.com/m/"+name)
		line := m.file(name+"/tool.go", name, "os/exec")
		line("type Tool struct{ Program string }")
		line("func (t *Tool) Run(input string) error {")
		line("%s", []string{"return exec.Command(input).Run()" + mark, "return exec.Command(t.Program).Run()"}[i%2])
		line("}")
	}
	line := m.file("main.go", "main", imports...)
	line("func main() {\nagent.Loop([]agent.Tool{")
	for i := range n {
		line(`&tool%d.Tool{Program: "ls"},`, i)
	}
	line("})\n}")
}

// fields copies a struct of n fields through calls. One field in ten is untrusted.
func fields(m module, n int) {
	line := single(m)
	line("type wide struct {")
	for i := range n {
		line("f%d string", i)
	}
	line("}\nfunc fill() (w wide) {")
	for i := range n {
		if i%10 == 0 {
			line("w.f%d = llm.Ask()", i)
		} else {
			line(`w.f%d = "ls"`, i)
		}
	}
	line("return w\n}")
	line("func keep(w wide) *wide { return &w }")
	line("func main() {\nw := keep(fill())")
	for i := range n {
		if i%10 == 0 {
			line("exec.Command(w.f%d).Run()"+mark, i)
		} else {
			line("exec.Command(w.f%d).Run()", i)
		}
	}
	line("}")
}

// function has one function of n lines, with branches and stores.
func function(m module, n int) {
	line := single(m)
	line("type state struct{ text, name string }")
	line("func main() {")
	line(`s, name, st := llm.Ask(), "ls", new(state)`)
	for i := range n / 5 {
		line("if len(name) > %d {\ns += name\nst.text = s\n}\nst.name = name", i)
	}
	line("exec.Command(st.text).Run()" + mark)
	line("exec.Command(st.name).Run()")
	line("}")
}

// lines has n lines of ordinary code, in packages of 2,000 that import each other as a tree.
func lines(m module, n int) {
	const perPackage, perFunc = 2000, 10
	packages := max(n/perPackage, 2)
	for p := range packages {
		imports := []string{"os/exec", "strings", llm}
		if p > 0 {
			imports = append(imports, fmt.Sprint("example.com/m/p", (p-1)/2))
		}
		line := m.file(fmt.Sprintf("p%d/p.go", p), fmt.Sprint("p", p), imports...)
		line("type Job struct { Name, Input string; Tags []string }")
		if p > 0 {
			line("func Tidy(s string) string { return p%d.Tidy(s) }", (p-1)/2)
		} else {
			line("func Tidy(s string) string { return strings.TrimSpace(s) }")
		}
		line("func Handle() {")
		line(`j := step0(&Job{Name: "ls", Input: Tidy(llm.Ask())})`)
		line("exec.Command(j.Input).Run()" + mark)
		line("exec.Command(j.Name).Run()")
		line("}")
		for f := range perPackage / perFunc {
			line("func step%d(j *Job) *Job {", f)
			line("for _, tag := range j.Tags {\nif strings.HasPrefix(tag, j.Name) {\nj.Input += tag\n}\n}")
			line(`j.Tags = append(j.Tags, "step%d")`, f)
			line("j.Input = strings.ToLower(j.Input)")
			if (f+1)%10 == 0 {
				line("return j\n}")
			} else {
				line("return step%d(j)\n}", f+1)
			}
		}
	}
}
