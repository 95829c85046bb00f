use urlenc::url;

fn main() {
    url!("https://bücher.example");
}
