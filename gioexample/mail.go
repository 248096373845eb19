package main

import (
	"fmt"
	"image/color"
)

// message is the data of one mail in the inbox.
type message struct {
	from, subject, text string
	// age is in minutes.
	age   int
	color color.NRGBA
}

var folderNames = []string{"Primary", "Projects", "Updates"}

// sampleMail is made up, and so are its senders.
var sampleMail = [][]message{
	{
		{"Harbour Ferries", "Your crossing on Saturday", "Boarding opens at 8:40 from pier 3. Bicycles travel free, and the café opens once we have left the harbour.", 4, teal},
		{"Orchard Books", "Your order is ready", "The atlas you asked for has come in. We will keep it behind the counter until the end of the month.", 26, coral},
		{"City Library", "Two loans are due soon", "Renew them online, or bring them to any branch. Nobody is waiting for either.", 58, indigo},
		{"Allotment Society", "Seed swap this Sunday", "Bring labelled envelopes and a mug. We have far too many runner beans again.", 130, amber},
		{"Night Trains", "Your sleeper is confirmed", "Coach 12, berth 41. Breakfast is served half an hour before arrival.", 300, indigo},
		{"Bakery Club", "This week: rye and caraway", "Loaves are out of the oven at seven. Tell us by Thursday if you are away.", 540, coral},
		{"Weather Desk", "Frost expected overnight", "Clear skies will take it to minus three. Cover anything tender.", 900, teal},
		{"Film Circle", "Vote for next month's film", "The shortlist has three comedies and one very long documentary about bridges.", 1300, amber},
		{"Recycling Centre", "New hours for the winter", "From next month the gates close at four. Garden waste is still taken on Saturdays.", 1600, teal},
		{"Community Choir", "Rehearsal moves to the hall", "The church roof is being mended. Bring a pencil, and something warm.", 2900, indigo},
		{"Cycle Workshop", "Time for a service", "It has been a year since we saw your bicycle. Mornings are quietest.", 4400, coral},
		{"Swimming Baths", "The big pool opens again", "The tiles are new and the water is as cold as ever. Lanes can be booked from Monday.", 5900, teal},
	},
	{
		{"Build Server", "Main is green again", "All checks passed on the latest commit.", 12, teal},
		{"Design Review", "Notes on the drawer", "It should be possible to change your mind halfway. Use a spring.", 95, indigo},
		{"Release Desk", "Freeze starts on Monday", "Only fixes from then on, please.", 410, coral},
	},
	{
		{"Parcel Point", "Delivered to your locker", "Use the code in the app within three days.", 33, amber},
		{"Energy Co-op", "Your panels in review", "A sunny month: you made a fifth more than you used.", 720, teal},
	},
}

var incomingMail = []message{
	{"Museum Friends", "Late opening on Friday", "The clock gallery stays open until ten.", 0, indigo},
	{"Running Club", "New route on Tuesday", "Flat, well lit, and a little shorter than last week.", 0, coral},
	{"Repair Café", "Your lamp is mended", "It was only the switch. Collect it any afternoon.", 0, teal},
}

var quickReplies = [...]string{
	"Thanks, see you then", "Sorry, I can't make it", "That sounds good", "Could you tell me more?",
	"I will look into it", "Let me check my diary", "Is another day possible?", "Count me in",
	"Not this time, thank you", "I will call you tomorrow", "Please send the details", "Received, with thanks",
	"I am on my way", "Could it wait a week?", "That is good news", "Please take me off the list",
}

func ago(minutes int) string {
	switch {
	case minutes == 0:
		return "now"
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes < 24*60:
		return fmt.Sprintf("%d h", minutes/60)
	}
	return fmt.Sprintf("%d d", minutes/(24*60))
}
